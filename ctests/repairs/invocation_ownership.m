// An NSInvocation owns its result only if it retains its arguments.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=invocation_ownership
#include "Claim.h"

int main(void) {
    for (int isInvoked = 0; isInvoked < 2; isInvoked++) {
        CLAIM("the count rises only with -retainArguments, and falls again", {
            id object = [NSObject new];
            for (int retains = 0; retains < 2; retains++) {
                @autoreleasepool {
                    NSInvocation *call = [NSInvocation invocationWithMethodSignature:[object methodSignatureForSelector:@selector(self)]];
                    [call setSelector:@selector(self)];
                    for (int twice = 0; twice < 2; twice++) {
                        if (isInvoked) [call invokeWithTarget:object];
                        else [call setReturnValue:&object];
                        if (retains) [call retainArguments];
                        if ([object retainCount] != 1 + retains) return NO;
                    }
                }
            }
            return [object retainCount] == 1;
        });
    }
}
