// An instance that is made while its class is under construction keeps its count, and later ivars hold no count.
#include <objc/objc-internal.h>

#include "dynamic.h"

int main(void) {
    Class class = objc_allocateClassPair(objc_getClass("NSObject"), "Growing", 0);
    id early = objc_retain(class_createInstance(class, 0));
    CHECK(class_addIvar(class, "number", sizeof(long), 3, "q"));
    objc_registerClassPair(class);

    id late = objc_retain(class_createInstance(class, 0));
    long *number = (long *)((char *)late + ivar_getOffset(class_getInstanceVariable(class, "number")));
    CHECK_EQ(*number, 0);
    *number = -1;
    CHECK_EQ(_objc_rootRetainCount(early), 2);
    CHECK_EQ(_objc_rootRetainCount(late), 2);
    for (int i = 0; i < 2; i++) objc_release(early), objc_release(late);
    return 0;
}
