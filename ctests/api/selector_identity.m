// Selectors of one name are equal, across libraries too. Under Apple's ABI they are the same pointer.
//@ library: shapes parts/shapes.m
#include "parts/shapes.h"

@interface Square : Root
@end

@implementation Square
+ (SEL)area { return _cmd; }
@end

int main(void) {
    char name[] = "area";
    SEL all[] = {@selector(area), selector_of_library(), [Square area], sel_registerName(name), sel_getUid(name),
                 method_getName(class_getClassMethod([Square class], @selector(area)))};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) {
        CHECK(sel_isEqual(all[i], all[0]) && !sel_isEqual(all[i], @selector(area:)));
        CHECK_STR(sel_getName(all[i]), "area");
#if TEST_ABI_APPLE
        CHECK(all[i] == all[0]);
#endif
    }
    return 0;
}
