// Only a class with a -descriptionWithLocale: of its own claims one.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=locale_descriptions
#include "Claim.h"

int main(void) {
    CLAIM("NSDate does, and NSNull does not", {
        SEL selector = @selector(descriptionWithLocale:);
        return [NSDate instancesRespondToSelector:selector] && ![NSNull instancesRespondToSelector:selector];
    });
}
