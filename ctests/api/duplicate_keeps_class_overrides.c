// Initializing a duplicate does not undo an override in the metaclass that it shares with its original.
#include "dynamic.h"

id objc_retain(id);

static long retains;

static id retain(id self, SEL _cmd) {
    retains++;
    return self;
}

int main(void) {
    Class original = make_class(objc_getClass("NSObject"), "Original");
    Class copy = objc_duplicateClass(original, "Copy", 0);
    class_addMethod(object_getClass((id)original), sel_registerName("retain"), (IMP)UNTYPED(retain), "@16@0:8");
    id instance = class_createInstance(copy, 0);
    SEND(id, instance, sel_registerName("self"));
    objc_retain((id)original);
    CHECK_EQ(retains, 1);
    object_dispose(instance);
    return 0;
}
