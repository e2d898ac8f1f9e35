// Equal small integers are one object.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=small_numbers
#include "Claim.h"

static BOOL isOne(id one, id other) { return one == other; }

int main(void) {
    CLAIM("of any integer type", { return isOne(@42, @42) && isOne(@42UL, @42) && isOne(@-100L, @-100) && (@42).intValue == 42; });
}
