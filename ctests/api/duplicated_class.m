// A duplicate starts with the original's methods, and then each changes alone.
#include "parts/family.h"

int main(void) {
    Class copy = objc_duplicateClass([Parent class], "Copy", 0);
    CHECK(objc_getClass("Copy") == copy && class_getSuperclass(copy) == [Root class]);
    id object = class_createInstance(copy, 0);
    CHECK_EQ([object first], 1);
    class_replaceMethod(copy, @selector(first), (IMP)nine, NUMBER_TYPES);
    CHECK_EQ([object first], 9);
    CHECK_EQ([[Parent new] first], 1);
    return 0;
}
