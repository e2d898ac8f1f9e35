#include <objc/runtime.h>

#include "check.h"

static int answer(id self, SEL selector) {
    return 42;
}

int main(void) {
    SEL selector = sel_registerName("answer");
    Class made = objc_allocateClassPair(Nil, "Made", 0);
    CHECK(class_addMethod(made, selector, (IMP)answer, "i@:"));
    objc_registerClassPair(made);
    CHECK(objc_lookUpClass("Made") == made);
    printf("%d\n", ((int (*)(id, SEL))class_getMethodImplementation(made, selector))(nil, selector));
    return 0;
}
