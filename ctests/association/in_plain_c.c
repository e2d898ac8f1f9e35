// From C: nil owns nothing, a class can be an owner, and a key is any number and is never read.
#include "dynamic.h"

int main(void) {
    Class root = objc_getClass("NSObject");
    id value = class_createInstance(root, 0);
    objc_setAssociatedObject(nil, "key", nil, OBJC_ASSOCIATION_RETAIN);
    objc_removeAssociatedObjects(nil);
    CHECK(objc_getAssociatedObject(nil, "key") == nil);

    const void *keys[] = {NULL, (void *)1, (void *)4096, (void *)-8};
    for (int i = 0; i < 4; i++) {
        CHECK(objc_getAssociatedObject((id)root, keys[i]) == nil);
        objc_setAssociatedObject((id)root, keys[i], value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        CHECK(objc_getAssociatedObject((id)root, keys[i]) == value);
        CHECK(objc_getAssociatedObject(value, keys[i]) == nil);
    }
    CHECK_EQ(SEND(long, value, sel_registerName("retainCount")), 5);
    return 0;
}
