// Making an instance sends nothing, so the first message may be one to the instance.
#include <objc/robjc.h>

#include "dynamic.h"

static long initializations;

static void initialize(Class self, SEL _cmd) { initializations++; }
NUMBER_METHOD(count, initializations)

int main(void) {
    Class subject = make_class(objc_getClass("NSObject"), "Subject");
    class_addMethod(object_getClass((id)subject), sel_registerName("initialize"), (IMP)initialize, "v@:");
    class_addMethod(subject, sel_registerName("count"), (IMP)count, NUMBER_TYPES);
    id object = class_createInstance(subject, 0);
    CHECK_EQ(initializations, 0);
    CHECK_EQ(send_number(object, sel_registerName("count")), 1);
    CHECK_EQ(send_number(object, sel_registerName("count")), 1);
    return 0;
}
