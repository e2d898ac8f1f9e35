// With ARC's exception support, locals and the thrown object are each released once.
//@ needs: arc
//@ flags: -fobjc-arc-exceptions
#include "Errors.h"

__attribute__((noinline)) static void fail(void) {
    __attribute__((objc_precise_lifetime, unused)) id local = [Error new];
    @throw [FileError new];
}

int main(void) {
    __weak id watched;
    @autoreleasepool {
        @try {
            fail();
        } @catch (FileError *caught) {
            CHECK_EQ(deaths, 1);
            watched = caught;
        }
    }
    CHECK_EQ(deaths, 2);
    CHECK(watched == nil);
    return 0;
}
