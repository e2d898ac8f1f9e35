// An object returned from ARC code to ARC code dies with its last variable, not with the pool.
//@ needs: arc
//@ library: factory parts/factory.m
//@ position: pie no-pie
#include "Mortal.h"

id make(Class cls) __attribute__((nothrow));

int main(void) {
    Class cls = [Mortal class];
    @autoreleasepool {
        for (int round = 1; round <= 3; round++) {
            {
                id kept = make(cls);
                CHECK(kept != nil);
            }
            CHECK_EQ(deaths, 2 * round - 1);
            make(cls);
            CHECK_EQ(deaths, 2 * round);
        }
    }
    CHECK_EQ(deaths, 6);
    return 0;
}
