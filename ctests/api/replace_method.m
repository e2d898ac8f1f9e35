// class_replaceMethod changes the class's own method and gives the old IMP; for an inherited one it adds instead.
#include "parts/family.h"

int main(void) {
    Child *child = [Child new];
    CHECK([child first] == 1 && [child second] == 2);
    IMP old = class_replaceMethod([Parent class], @selector(first), (IMP)nine, NUMBER_TYPES);
    CHECK_EQ(call_number(old, child, @selector(first)), 1);
    CHECK_EQ([child first], 9);

    CHECK(class_replaceMethod([Child class], @selector(second), (IMP)nine, NUMBER_TYPES) == NULL);
    CHECK_EQ([child second], 9);
    CHECK_EQ([[Parent new] second], 2);
    return 0;
}
