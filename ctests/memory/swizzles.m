// Memory stays flat over a million swizzles, each followed by a send.
//@ costly
//@ levels: 2
#include "../api/parts/family.h"
#include "cost.h"

static Child *child;
static Method first, second;

static void swizzle_four_times(long round) {
    method_exchangeImplementations(first, second);
    CHECK_EQ([child first], 2);
    IMP old = class_replaceMethod([Parent class], @selector(first), (IMP)nine, NUMBER_TYPES);
    CHECK_EQ([child first], 9);
    method_setImplementation(first, old);
    CHECK_EQ([child first], 2);
    method_exchangeImplementations(first, second);
    CHECK_EQ([child first], 1);
}

int main(void) {
    child = [Child new];
    first = class_getInstanceMethod([Parent class], @selector(first));
    second = class_getInstanceMethod([Parent class], @selector(second));
    check_flat(swizzle_four_times, 250000, 4096);
    return 0;
}
