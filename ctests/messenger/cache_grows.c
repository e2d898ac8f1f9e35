// As a cache outgrows table after table, each selector keeps its own method.
#include "dynamic.h"

enum { COUNT = 3000 };

NUMBER_METHOD(zero, 0)
NUMBER_METHOD(one, 1)
NUMBER_METHOD(two, 2)

int main(void) {
    static SEL selectors[COUNT];
    IMP methods[] = {(IMP)zero, (IMP)one, (IMP)two};
    Class subject = make_class(objc_getClass("NSObject"), "Subject");
    id object = class_createInstance(subject, 0);
    long count = test_rounds(COUNT);
    for (long i = 0; i < count; i++) {
        selectors[i] = numbered_selector("method", i);
        class_addMethod(subject, selectors[i], methods[i % 3], NUMBER_TYPES);
        CHECK_EQ(send_number(object, selectors[i]), i % 3);
        CHECK_EQ(send_number(object, selectors[i / 2]), i / 2 % 3);
    }
    for (long i = 0; i < count; i++) CHECK_EQ(send_number(object, selectors[i]), i % 3);
    return 0;
}
