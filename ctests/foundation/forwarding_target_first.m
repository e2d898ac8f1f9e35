// A message that Foundation sends goes to -forwardingTargetForSelector: before -forwardInvocation:, and asks it once.
//@ needs: foundation
#import <Foundation/Foundation.h>
#include <objc/message.h>

#include "check.h"

static int ticks, questions, invocations;

@interface Clock : NSObject
@end
@implementation Clock
- (void)tick:(id)reason { ticks++; }
- (NSRect)frame { return NSMakeRect(1, 2, 3, 4); }
@end

static Clock *target;

@interface Relay : NSProxy
@end
@implementation Relay
- (id)forwardingTargetForSelector:(SEL)selector { return questions++, target; }
- (BOOL)respondsToSelector:(SEL)selector { return [Clock instancesRespondToSelector:selector]; }
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector { return [Clock instanceMethodSignatureForSelector:selector]; }
- (void)forwardInvocation:(NSInvocation *)invocation { invocations++; }
@end

int main(void) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    target = [[Clock new] autorelease];
    id relay = [[Relay alloc] autorelease];
    [relay tick:nil];
    [[NSTimer timerWithTimeInterval:1 target:relay selector:@selector(tick:) userInfo:nil repeats:NO] fire];
    [[NSArray arrayWithObject:relay] makeObjectsPerformSelector:@selector(tick:) withObject:nil];
    CHECK(ticks == 3 && questions == 3);

    /* A selector without types does not say that the result goes through memory. */
    SEL untyped = sel_registerName("frame");
    CHECK(((NSRect (*)(id, SEL))(void *)objc_msg_lookup(relay, untyped))(relay, untyped).size.height == 4);
    CHECK([(Clock *)relay frame].origin.y == 2 && invocations == 0);

    target = nil;
    [relay performSelector:@selector(tick:) withObject:nil];
    CHECK(ticks == 3 && invocations == 1);
    [pool release];
    return 0;
}
