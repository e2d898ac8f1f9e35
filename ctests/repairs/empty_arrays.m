// Removing the last object of an empty array does nothing.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=empty_arrays
#include "Claim.h"

int main(void) {
    CLAIM("after the only one", {
        NSMutableArray *array = [NSMutableArray arrayWithObject:@1];
        [array removeLastObject];
        [array removeLastObject];
        return array.count == 0;
    });
}
