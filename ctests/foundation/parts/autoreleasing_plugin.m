#import <Foundation/Foundation.h>

int freed;

@interface Temporary : NSObject
@end
@implementation Temporary
- (void)dealloc {
    __atomic_fetch_add(&freed, 1, __ATOMIC_SEQ_CST);
    [super dealloc];
}
@end

void work(int leavesAPool) {
    if (leavesAPool) [NSAutoreleasePool new];
    [[Temporary new] autorelease];
}

void keep(id object) { [[NSArray arrayWithObject:object] lastObject]; }
