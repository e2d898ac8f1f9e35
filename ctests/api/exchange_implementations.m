// An exchange or a new IMP reaches warm caches, across classes and metaclasses.
#include "parts/family.h"

int main(void) {
    Child *child = [Child new];
    Method first = class_getInstanceMethod([Parent class], @selector(first));
    Method second = class_getInstanceMethod([Parent class], @selector(second));
    Method third = class_getClassMethod([Parent class], @selector(third));
    CHECK([child first] == 1 && [child second] == 2 && [Child third] == 3);

    method_exchangeImplementations(first, second);
    CHECK([child first] == 2 && [child second] == 1);
    method_exchangeImplementations(first, third);
    CHECK([child first] == 3 && [Child third] == 2);
    method_exchangeImplementations(first, first);
    CHECK_EQ([child first], 3);

    CHECK_EQ(call_number(method_setImplementation(second, (IMP)nine), child, @selector(second)), 1);
    CHECK_EQ([child second], 9);
    return 0;
}
