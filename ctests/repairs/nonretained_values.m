// A value that does not retain its object is an address.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=nonretained_values
#include "Claim.h"

int main(void) {
    CLAIM("an object's address", { return [NSValue valueWithNonretainedObject:NSNull.null].pointerValue == NSNull.null; });
    CLAIM("compared as one", {
        return ![[NSValue valueWithNonretainedObject:[NSMutableArray array]] isEqual:[NSValue valueWithNonretainedObject:[NSMutableArray array]]];
    });
}
