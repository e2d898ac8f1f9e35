// objc_msgSendSuper starts at the class that it is given, and method_invoke looks nothing up.
#include "dynamic.h"

NUMBER_METHOD(inherited, (long)self + 1)
NUMBER_METHOD(overriding, (long)self + 2)

int main(void) {
    SEL number = sel_registerName("number");
    Class parent = make_class(objc_getClass("NSObject"), "Parent"), child = make_class(parent, "Child");
    class_addMethod(parent, number, (IMP)inherited, NUMBER_TYPES);
    class_addMethod(child, number, (IMP)overriding, NUMBER_TYPES);
    id object = class_createInstance(child, 0);

    long (*send_super)(struct objc_super *, SEL) = (long (*)(struct objc_super *, SEL))UNTYPED(objc_msgSendSuper);
    for (int pass = 0; pass < 2; pass++) {
        CHECK_EQ(send_super(&(struct objc_super){object, parent}, number), (long)object + 1);
        CHECK_EQ(send_super(&(struct objc_super){object, child}, number), (long)object + 2);
    }
    long (*invoke)(id, Method) = (long (*)(id, Method))UNTYPED(method_invoke);
    CHECK_EQ(invoke(object, class_getInstanceMethod(parent, number)), (long)object + 1);
    // As in objc4, the method runs even for nil.
    CHECK_EQ(invoke(nil, class_getInstanceMethod(parent, number)), 1);
    return 0;
}
