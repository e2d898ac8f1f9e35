// Errors are values.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=error_values
#include "Claim.h"

static NSError *error(NSInteger code, NSDictionary *info) { return [NSError errorWithDomain:@"D" code:code userInfo:info]; }

int main(void) {
    CLAIM("equal contents", { return [error(1, nil) isEqual:error(1, @{})] && ![error(1, nil) isEqual:error(2, nil)]; });
    CLAIM("in a set", { return [NSSet setWithArray:@[error(1, @{@"a": @1}), error(1, @{@"a": @1}), error(1, nil)]].count == 2; });
    CLAIM("a plain one", { return [NSError new] != nil; });
}
