// Foundation turns an unknown message into an NSInvocation, or into an exception that the sender can catch.
//@ abis: gcc gcc-clang
//@ needs: foundation
//@ runtime: shared drop-in preload
#import <Foundation/Foundation.h>

#include "check.h"

@interface Geometry : NSObject
@end

@implementation Geometry
- (NSRect)grow:(NSRect)rect by:(double)amount { return NSInsetRect(rect, -amount, -amount); }
@end

@interface Relay : NSProxy {
@public
    id target;
    int relayed;
}
@end

@implementation Relay
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector { return [target methodSignatureForSelector:selector]; }
- (void)forwardInvocation:(NSInvocation *)invocation {
    relayed++;
    [invocation invokeWithTarget:target];
}
@end

int main(void) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    Relay *relay = [[Relay alloc] autorelease];
    relay->target = @"forwarded";
    CHECK_EQ([(NSString *)relay length], 9);
    CHECK_EQ([(NSString *)relay rangeOfString:@"ward"].location, 3);
    relay->target = [[Geometry new] autorelease];
    CHECK(NSEqualRects([(Geometry *)relay grow:NSMakeRect(1, 2, 3, 4) by:0.5], NSMakeRect(0.5, 1.5, 4, 5)));
    CHECK_EQ(relay->relayed, 3);

    NSString *raised = nil;
    @try {
        [(NSString *)relay->target length];
    } @catch (NSException *exception) {
        raised = [exception name];
    }
    CHECK([raised isEqual:NSInvalidArgumentException]);
    [pool release];
    return 0;
}
