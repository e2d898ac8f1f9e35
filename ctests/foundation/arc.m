// ARC counts Foundation's objects and its subclasses', whose non-fragile ivars are released when they die.
//@ needs: arc foundation
#include "Mortal.h"

@interface Parent : NSObject
@property id first;
@property(copy) NSString *name;
@end
@implementation Parent
@end

@interface Child : Parent
@end
@implementation Child {
  @public
    id second;
}
@end

/* NSOperation has ivars of its own, and NSProxy is another root. */
@interface Job : NSOperation
@property id payload;
@end
@implementation Job
@end

@interface Forwarder : NSProxy
@property id target;
@end
@implementation Forwarder
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector { return [_target methodSignatureForSelector:selector]; }
- (void)forwardInvocation:(NSInvocation *)invocation { [invocation invokeWithTarget:_target]; }
@end

int main(void) {
    @autoreleasepool {
        Child *child = [Child new];
        child.first = [Mortal new];
        child->second = @[ [Mortal new] ];
        child.name = [NSMutableString stringWithString:@"name"];
        CHECK([[child valueForKey:@"name"] isEqual:@"name"]);
        [child setValue:[Mortal new] forKey:@"first"];

        Job *job = [Job new];
        job.payload = [Mortal new];
        [job start];
        CHECK(job.isFinished && [job.payload isKindOfClass:[Mortal class]]);

        Forwarder *forwarder = [Forwarder alloc];
        forwarder.target = [Mortal new];
        [(Mortal *)forwarder setAge:3];
        CHECK_EQ([forwarder.target age], 3);
    }
    CHECK_EQ(deaths, 5);
    return 0;
}
