// An NSInvocation that retains its arguments copies blocks and strings.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=invocation_arguments
#include "Claim.h"

static NSInvocation *invocation(const char *types) {
    return [NSInvocation invocationWithMethodSignature:[NSMethodSignature signatureWithObjCTypes:types]];
}

int main(int argc, char **argv) {
    for (int isRetainedFirst = 0; isRetainedFirst < 2; isRetainedFirst++) {
        CLAIM("a block argument is copied", {
            int (^block)(void) = ^{ return argc; }, (^kept)(void);
            NSInvocation *call = invocation("v@:@?");
            if (isRetainedFirst) [call retainArguments];
            [call setArgument:&block atIndex:2];
            [call retainArguments];
            [call getArgument:&kept atIndex:2];
            return kept != block && kept() == argc;
        });
    }
    CLAIM("a block result is copied", {
        int (^block)(void) = ^{ return argc; }, (^kept)(void);
        NSInvocation *call = invocation("@?@:");
        [call retainArguments];
        [call setReturnValue:&block];
        [call getReturnValue:&kept];
        return kept != block && kept() == argc;
    });
    CLAIM("a string that is set later is copied", {
        const char *text = "some long text", *kept;
        NSInvocation *call = invocation("v@:r*");
        [call retainArguments];
        [call setArgument:&text atIndex:2];
        [call getArgument:&kept atIndex:2];
        return kept != text && strcmp(kept, text) == 0;
    });
}
