// A decimal number is written out in full.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=decimal_descriptions
#include "Claim.h"

static BOOL staysAsItIs(NSString *text) { return [[NSDecimalNumber decimalNumberWithString:text].description isEqual:text]; }

int main(void) {
    CLAIM("of any size", { return staysAsItIs(@"-12345.678") && staysAsItIs(@"12000000000") && staysAsItIs(@"0.000000012") && staysAsItIs(@"1.5"); });
}
