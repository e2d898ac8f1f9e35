// Three planted faults for the tool to find: a retain cycle, a hot method and, with an argument, an over-release.
// It counts references by hand, so that gcc can build it too.
#import <Foundation/Foundation.h>

@interface Child : NSObject {
    id _handler;
}
- (void)setHandler:(id)handler;
- (int)width;
@end

@implementation Child
- (void)setHandler:(id)handler { _handler = [handler retain]; }
- (int)width { return 3; }
- (void)dealloc {
    [_handler release];
    [super dealloc];
}
@end

@interface Parent : NSObject {
    Child *_child;
}
- (int)layout;
@end

@implementation Parent
- (id)init {
    if (!(self = [super init])) return nil;
    _child = [Child new];
    // The cycle: the child keeps its parent.
#ifdef __BLOCKS__
    [_child setHandler:[[^{ [self layout]; } copy] autorelease]];
#else
    [_child setHandler:self];
#endif
    return self;
}

// The hot method: the width is asked for anew at each step.
- (int)layout {
    int columns = 0;
    while (columns * [_child width] < 3000000) columns++;
    return columns;
}

- (void)dealloc {
    [_child release];
    [super dealloc];
}
@end

int main(int count, char **arguments) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    Parent *parent = [Parent new];
    printf("%d columns\n", [parent layout]);
    [parent release];

    if (count > 1) {
        // The over-release: the pool owns this child.
        Child *spare = [[Child new] autorelease];
        [spare release];
    }
    [pool drain];
    return 0;
}
