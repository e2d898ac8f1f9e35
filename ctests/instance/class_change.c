// An object keeps its count, associations and weak references through any change of class, and is freed rightly.
#include <objc/objc-internal.h>

#include "check.h"

static int deaths;

static void dealloc(id self, SEL _cmd) {
    deaths++;
    object_dispose(self);
}

static void vouch(id self, SEL _cmd) {}

static id retain(id self, SEL _cmd) { return _objc_rootRetain(self); }

static Class make_class(Class superclass, const char *name, const char *marker) {
    Class cls = objc_allocateClassPair(superclass, name, 0);
    if (!superclass) class_addMethod(cls, sel_registerName("retain"), (IMP)retain, "@16@0:8");
    if (marker) class_addMethod(cls, sel_registerName(marker), (IMP)vouch, "v16@0:8");
    class_addMethod(cls, sel_registerName("dealloc"), (IMP)dealloc, "v16@0:8");
    objc_registerClassPair(cls);
    return cls;
}

int main(void) {
    Class base = objc_getClass("NSObject");
    Class classes[] = {make_class(base, "Trailed", NULL), make_class(Nil, "Plain", NULL),
                       make_class(Nil, "Headed", "_ARCCompliantRetainRelease")};
    for (int path = 0; path < 27; path++) {
        Class first = classes[path % 3], second = classes[path / 3 % 3], third = classes[path / 9];
        id object = class_createInstance(first, 0), value = class_createInstance(classes[0], 0), weak;
        _objc_rootRetain(object);
        objc_initWeak(&weak, object);
        objc_setAssociatedObject(object, &deaths, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        objc_release(value);

        CHECK(object_setClass(object, second) == first);
        CHECK(objc_loadWeakRetained(&weak) == object);
        CHECK(object_setClass(object, third) == second);
        CHECK(object_getClass(object) == third);
        CHECK_EQ(_objc_rootRetainCount(object), 3);

        deaths = 0;
        for (int i = 0; i < 3; i++) _objc_rootRelease(object);
        CHECK_EQ(deaths, 2);
        CHECK(weak == nil);
    }
    return 0;
}
