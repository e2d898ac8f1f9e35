// NSInvocation calls a block.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=invocation_of_block
#include "Claim.h"

static NSInvocation *invocation(const char *types) {
    return [NSInvocation invocationWithMethodSignature:[NSMethodSignature signatureWithObjCTypes:types]];
}

int main(void) {
    CLAIM("a block with no parameter is called", {
        __block int calls = 0;
        [invocation("v@?") invokeWithTarget:^{ calls++; }];
        return calls == 1;
    });
    CLAIM("its parameters start at index 1", {
        NSInvocation *call = invocation("d@?{_NSRange=QQ}d");
        [call setArgument:&(NSRange){1, 2} atIndex:1];
        [call setArgument:&(double){0.5} atIndex:2];
        [call invokeWithTarget:^(NSRange range, double half) { return NSMaxRange(range) + half; }];
        double sum;
        NSRange range;
        [call getReturnValue:&sum];
        [call getArgument:&range atIndex:1];
        return sum == 3.5 && range.length == 2;
    });
    CLAIM("its first parameter and its result are kept as long as the invocation", {
        __weak id weak;
        @autoreleasepool {
            NSInvocation *call = invocation("@@?@");
            @autoreleasepool {
                id object = weak = [NSMutableArray array];
                [call setArgument:&object atIndex:1];
                [call retainArguments];
            }
            [call invokeWithTarget:^(id object) { return object; }];
            __unsafe_unretained id result;
            [call getReturnValue:&result];
            if (!weak || result != weak) return NO;
        }
        return !weak;
    });
}
