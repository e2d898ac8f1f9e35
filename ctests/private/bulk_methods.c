// The bulk functions add or replace each row as the single ones would, and name the rows that could not be added.
#include <objc/objc-internal.h>

#include "check.h"

static int one(void) { return 1; }
static int two(void) { return 2; }
static int three(void) { return 3; }

static int call(Class cls, SEL selector) {
    return ((int (*)(void))class_getMethodImplementation(cls, selector))();
}

int main(void) {
    Class cls = objc_allocateClassPair(Nil, "Bulk", 0);
    objc_registerClassPair(cls);
    SEL names[] = {sel_registerName("north"), sel_registerName("east"), sel_registerName("south")};
    IMP rising[] = {(IMP)one, (IMP)two, (IMP)three}, falling[] = {(IMP)three, (IMP)one, (IMP)one};
    const char *types[] = {"i@:", "q@:", NULL};
    uint32_t failures = 9;

    CHECK(!class_addMethodsBulk(cls, names + 1, rising + 1, types + 1, 1, &failures));
    CHECK_EQ(failures, 0);
    CHECK_STR(method_getTypeEncoding(class_getInstanceMethod(cls, names[1])), "q@:");

    SEL *failed = class_addMethodsBulk(cls, names, falling, types, 2, &failures);
    CHECK_EQ(failures, 1);
    CHECK(failed[0] == names[1] && !failed[1]);
    free(failed);
    CHECK_EQ(call(cls, names[0]), 3);
    CHECK_EQ(call(cls, names[1]), 2);

    class_replaceMethodsBulk(cls, names, rising, NULL, 3);
    for (int i = 0; i < 3; i++) CHECK_EQ(call(cls, names[i]), i + 1);

    free(class_addMethodsBulk(Nil, names, rising, types, 3, &failures));
    CHECK_EQ(failures, 3);
    CHECK(!class_addMethodsBulk(cls, NULL, NULL, NULL, 3, NULL));
    return 0;
}
