// 10,000 methods added to one class, one at a time, and each sent.
//@ costly
//@ levels: 2
#include "cost.h"
#include "dynamic.h"

NUMBER_METHOD(seven, 7)

static id object;

static void add_methods(long count) {
    for (long i = 0; i < count; i++) {
        SEL selector = numbered_selector("method", i);
        CHECK(class_addMethod(object_getClass(object), selector, (IMP)seven, NUMBER_TYPES));
        CHECK_EQ(send_number(object, selector), 7);
    }
}

int main(void) {
    object = SEND(id, make_class(objc_getClass("NSObject"), "Subject"), sel_registerName("new"));
    check_linear(add_methods, 10000);
    return 0;
}
