// An NSValue gives back all of its bytes.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=value_bytes
#include "Claim.h"

#define ROUND_TRIP(Type, ...) \
    CLAIM(#Type, { \
        Type given = __VA_ARGS__, taken = {0}; \
        [[NSValue valueWithBytes:&given objCType:@encode(Type)] getValue:&taken]; \
        return memcmp(&given, &taken, sizeof given) == 0; \
    })

int main(void) {
    ROUND_TRIP(NSRange, {1, 2});
    ROUND_TRIP(NSPoint, {1, 2});
    ROUND_TRIP(NSSize, {1, 2});
    ROUND_TRIP(NSRect, {{1, 2}, {3, 4}});
}
