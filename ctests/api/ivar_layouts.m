// A layout string marks the strong or the weak words of a class's own ivars. Only an unregistered class can be given one.
//@ abis: apple
//@ needs: arc
//@ stderr: Can't set ivar layout for already-registered class 'Made'
#include "Root.h"

@interface Holder : Root {
    id first, second;
    long number;
    __weak id observer;
    id last;
}
@end

@implementation Holder
@end

#define STRONG(cls) ((const char *)class_getIvarLayout(cls))
#define WEAK(cls) ((const char *)class_getWeakIvarLayout(cls))

int main(void) {
    CHECK_STR(STRONG([Holder class]), "\x02\x21");
    CHECK_STR(WEAK([Holder class]), "\x31");

    Class made = objc_allocateClassPair([Holder class], "Made", 0);
    CHECK(class_addIvar(made, "kept", sizeof(id), 3, "@"));
    CHECK(class_addIvar(made, "watched", sizeof(id), 3, "@"));
    CHECK_STR(STRONG(made), NULL);
    uint8_t layout[] = {0x01, 0};
    class_setIvarLayout(made, layout);
    layout[0] = 0x11;
    class_setWeakIvarLayout(made, layout);
    objc_registerClassPair(made);
    class_setIvarLayout(made, layout);
    CHECK_STR(STRONG(made), "\x01");
    CHECK_STR(WEAK(made), "\x11");
    return 0;
}
