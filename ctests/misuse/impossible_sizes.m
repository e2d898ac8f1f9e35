// A size that no memory could hold gives no object and no ivar, and never a small one by overflow.
//@ no-valgrind: it reports such sizes itself
#include <stdint.h>

#include "Root.h"

int main(void) {
    size_t sizes[] = {SIZE_MAX, SIZE_MAX - 8, SIZE_MAX - 24, SIZE_MAX / 2};
    Class made = objc_allocateClassPair([Root class], "Made", 0);
    for (int i = 0; i < 4; i++) {
        CHECK(class_createInstance([Root class], sizes[i]) == nil);
        CHECK(!class_addIvar(made, "huge", sizes[i], 0, "c"));
    }
    CHECK(!class_addIvar(made, "misaligned", 1, 200, "c"));
    return 0;
}
