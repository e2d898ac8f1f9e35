// A signature's -debugDescription tells how the result is returned.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=signature_description
#include "Claim.h"

static BOOL says(const char *types, NSString *answer) {
    NSString *text = [[NSMethodSignature signatureWithObjCTypes:types] performSelector:@selector(debugDescription)];
    return [text containsString:[@"is special struct return? " stringByAppendingString:answer]];
}

int main(void) {
    CLAIM("in registers", { return says("{?=qq}@:", @"NO"); });
#ifdef __x86_64__
    CLAIM("in memory", { return says("{?=qqq}@:", @"YES"); });
#endif
}
