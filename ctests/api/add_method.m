// class_addMethod overrides an inherited method, refuses to replace the class's own, and copies its types.
#include "parts/family.h"

int main(void) {
    Child *child = [Child new];
    CHECK_EQ([child first], 1);
    CHECK(!class_addMethod([Parent class], @selector(first), (IMP)nine, NUMBER_TYPES));
    CHECK_EQ([child first], 1);

    char types[] = NUMBER_TYPES;
    CHECK(class_addMethod([Child class], @selector(first), (IMP)nine, types));
    types[0] = 'v';
    CHECK_EQ([child first], 9);
    CHECK_EQ([[Parent new] first], 1);
    CHECK_STR(method_getTypeEncoding(class_getInstanceMethod([Child class], @selector(first))), NUMBER_TYPES);
    return 0;
}
