// An instance method of a root class is a class method of all below it, so a change reaches metaclasses' caches.
#include "dynamic.h"

NUMBER_METHOD(one, 1)
NUMBER_METHOD(two, 2)

int main(void) {
    SEL number = sel_registerName("number");
    Class root = objc_getClass("NSObject"), child = make_class(root, "Child");
    SEND(id, child, sel_registerName("self"));
    CHECK(!class_respondsToSelector(object_getClass((id)child), number));
    class_addMethod(root, number, (IMP)one, NUMBER_TYPES);
    CHECK_EQ(send_number((id)child, number), 1);
    class_replaceMethod(root, number, (IMP)two, NUMBER_TYPES);
    CHECK_EQ(send_number((id)child, number), 2);
    return 0;
}
