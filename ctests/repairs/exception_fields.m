// An exception that was given no name or reason has none.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=exception_fields
#include "Claim.h"

int main(void) {
    CLAIM("no reason", { return ![NSException exceptionWithName:@"Boom" reason:nil userInfo:nil].reason; });
    CLAIM("no name", {
        NSString *none = nil;
        NSException *exception = [NSException exceptionWithName:none reason:nil userInfo:nil];
        return !exception.name && exception.description.length;
    });
}
