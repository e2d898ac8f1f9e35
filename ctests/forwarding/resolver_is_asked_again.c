// A remembered miss ends where objc4's does: when the class or a superclass gets any method, when any method changes,
// and at class_getInstanceMethod. A change to an unrelated class leaves it.
#include "dynamic.h"

static int questions;

static BOOL resolve(Class cls, SEL command, SEL name) { return questions++, NO; }
static void nothing(id self, SEL command) {}

static Class made(Class superclass, const char *name) {
    Class cls = objc_allocateClassPair(superclass, name, 0);
    objc_registerClassPair(cls);
    class_getMethodImplementation(cls, sel_registerName("self"));
    return cls;
}

static void add(Class cls, const char *name, IMP imp) { CHECK(class_addMethod(cls, sel_registerName(name), imp, "v@:")); }

static int asks(Class cls) {
    int before = questions;
    for (int i = 0; i < 2; i++) CHECK(!class_respondsToSelector(cls, sel_registerName("missing")));
    return questions - before;
}

int main(void) {
    Class top = made(objc_getClass("NSObject"), "Top"), bottom = made(made(top, "Middle"), "Bottom");
    Class meta = object_getClass((id)bottom), aside = made(top, "Aside");
    CHECK(asks(bottom) == 0 && asks(meta) == 0);
    add(object_getClass((id)top), "resolveInstanceMethod:", (IMP)resolve);
    add(object_getClass((id)top), "resolveClassMethod:", (IMP)resolve);
    CHECK(asks(bottom) == 1 && asks(meta) == 1 && asks(bottom) == 0);

    add(aside, "other", (IMP)nothing);
    CHECK_EQ(asks(bottom), 0);
    add(bottom, "other", (IMP)nothing);
    CHECK_EQ(asks(bottom), 1);
    add(top, "other", (IMP)nothing);
    CHECK_EQ(asks(bottom), 1);
    method_setImplementation(class_getInstanceMethod(top, sel_registerName("other")), (IMP)resolve);
    CHECK_EQ(asks(bottom), 1);

    int before = questions;
    CHECK(!class_getInstanceMethod(bottom, sel_registerName("missing")) && questions == before + 1);
    return 0;
}
