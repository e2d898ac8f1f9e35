// A forwarded message returns the whole of what the invoked method did, whatever its signature says.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=invocation_registers
#include "Claim.h"

@interface Door : NSObject
@end

@implementation Door
- (id)handle { return self; }
- (BOOL)isLocked { return NO; }
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector { return [NSMethodSignature signatureWithObjCTypes:"c@:"]; }
- (void)forwardInvocation:(NSInvocation *)invocation {
    invocation.selector = invocation.selector == sel_registerName("isOpen") ? @selector(handle) : @selector(isLocked);
    [invocation invoke];
}
@end

int main(void) {
    CLAIM("an object in place of a BOOL", {
        Door *door = [Door new];
        return [door performSelector:sel_registerName("isOpen")] == door && [door performSelector:sel_registerName("isShut")] == nil;
    });
}
