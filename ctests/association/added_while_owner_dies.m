// A value that a dying value gives to their dying owner is released too, and not left for the address's next object.
#include "parts/value.h"

static id owner;

static void add_another(void) {
    give_value(owner, &other_key);
}

int main(void) {
    owner = [Root new];
    give_value(owner, &key);
    on_dealloc = add_another;
    [owner release];
    CHECK_EQ(deaths, 2);
    CHECK(objc_getAssociatedObject([Root new], &other_key) == nil);
    return 0;
}
