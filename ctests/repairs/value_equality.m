// An NSValue equals the NSNumber of its type and bytes.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=value_equality
#include "Claim.h"

int main(void) {
    CLAIM("and no other", {
        NSValue *value = [NSValue valueWithBytes:&(int){4200} objCType:@encode(int)];
        return [value isEqual:@4200] && [value isEqualToValue:@4200] && [value hash] == [@4200 hash] && ![value isEqual:@4201] &&
               ![value isEqual:@4200.0];
    });
}
