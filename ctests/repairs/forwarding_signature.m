// A message with no signature goes to -doesNotRecognizeSelector:.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=forwarding_signature
#include "Claim.h"

@interface Picky : NSObject
@end

@implementation Picky
- (void)forwardInvocation:(NSInvocation *)call {}
- (void)doesNotRecognizeSelector:(SEL)selector { [NSException raise:@"Picky" format:@"no"]; }
@end

@interface Terse : NSObject
@end

@implementation Terse
- (void)forwardInvocation:(NSInvocation *)call { [call invokeWithTarget:@[ @"last" ]]; }
@end

static BOOL isRefused(void (^send)(id)) {
    @try {
        send([Picky new]);
    } @catch (NSException *exception) {
        return [[exception name] isEqual:@"Picky"];
    }
    return NO;
}

@protocol Unimplemented
- (void)fly;
@end

int main(void) {
    CLAIM("one that another class has", { return isRefused(^(NSArray *array) { [array lastObject]; }); });
    CLAIM("one that no class has", { return isRefused(^(id<Unimplemented> bird) { [bird fly]; }); });
    // A proxy in GNUstep's style goes on working.
    @autoreleasepool {
        CHECK([[(NSArray *)[Terse new] lastObject] isEqual:@"last"]);
    }
}
