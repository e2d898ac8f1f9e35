// A class with no superclass is a working root, and its extra bytes are its own.
#include "dynamic.h"

NUMBER_METHOD(seven, 7)
static void initialize(Class self, SEL _cmd) {}

int main(void) {
    SEL number = sel_registerName("number");
    Class root = objc_allocateClassPair(Nil, "Made", 64), meta = object_getClass((id)root);
    class_addMethod(meta, sel_registerName("initialize"), (IMP)initialize, "v@:");
    class_addMethod(root, number, (IMP)seven, NUMBER_TYPES);
    objc_registerClassPair(root);
    memset(object_getIndexedIvars((id)root), 0xff, 64);

    CHECK(class_getSuperclass(root) == Nil && class_getSuperclass(meta) == root && object_getClass((id)meta) == meta);
    CHECK_EQ(class_getInstanceSize(root), sizeof(Class));
    CHECK_EQ(send_number((id)root, number), 7);
    id object = class_createInstance(root, 0);
    CHECK_EQ(send_number(object, number), 7);
    object_dispose(object);
    objc_disposeClassPair(root);
    return 0;
}
