// Forwarding survives a mock of NSMutableData.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=forwarding_frames
#include "Claim.h"

#include <objc/message.h>

@implementation NSMutableData (Mock)
+ (void)forwardInvocation:(NSInvocation *)call {
    [call setSelector:sel_registerName("realDataWithCapacity:")];
    [call invoke];
}
@end

int main(void) {
    CLAIM("a forwarded +dataWithCapacity: returns", {
        Method method = class_getClassMethod([NSMutableData class], @selector(dataWithCapacity:));
        IMP real = method_setImplementation(method, _objc_msgForward);
        class_addMethod(objc_getMetaClass("NSMutableData"), sel_registerName("realDataWithCapacity:"), real, method_getTypeEncoding(method));
        return [[NSMutableData dataWithCapacity:1] isKindOfClass:[NSMutableData class]];
    });
}
