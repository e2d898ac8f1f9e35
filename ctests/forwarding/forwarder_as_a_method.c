// _objc_msgForward is what a missing method looks up to, and installed as a method it forwards a message that exists.
#include "dynamic.h"

typedef struct { long words[5]; } Large;

NUMBER_METHOD(own, 1)
NUMBER_METHOD(handle, 2)
static Large handle_large(id self, SEL _cmd) { return (Large){{(long)self}}; }

int main(void) {
    SEL number = sel_registerName("number"), large = sel_registerName("large");
    Class subject = make_class(objc_getClass("NSObject"), "Subject");
    id object = class_createInstance(subject, 0);
    CHECK(class_getMethodImplementation(subject, number) == (IMP)_objc_msgForward);

    objc_setForwardHandler((void *)handle, (void *)handle_large);
    class_addMethod(subject, number, (IMP)own, NUMBER_TYPES);
    CHECK_EQ(send_number(object, number), 1);
    class_replaceMethod(subject, number, (IMP)_objc_msgForward, NUMBER_TYPES);
    CHECK_EQ(send_number(object, number), 2);

#if defined(__x86_64__)
    IMP forwarder = class_getMethodImplementation_stret(subject, large);
    CHECK(forwarder == (IMP)_objc_msgForward_stret);
#else
    IMP forwarder = class_getMethodImplementation(subject, large);
    objc_setForwardHandler((void *)handle_large, NULL);
#endif
    CHECK_EQ(((Large (*)(id, SEL))forwarder)(object, large).words[0], (long)object);
    return 0;
}
