// A boolean NSNumber has the Mac's type.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=boolean_type
#include "Claim.h"

int main(void) {
    CLAIM("it is c", { return strcmp([@YES objCType], "c") == 0 && strcmp([@1 objCType], "i") == 0; });
}
