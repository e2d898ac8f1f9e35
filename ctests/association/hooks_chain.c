// Each hook gets the one before it, and the last in the chain stores the value.
//> second
//> first
#include <objc/objc-internal.h>

#include "dynamic.h"

static objc_hook_setAssociatedObject after_first, after_second;

static void first(id owner, const void *key, id value, objc_AssociationPolicy policy) {
    puts("first");
    CHECK(objc_getAssociatedObject(owner, key) == nil);
    after_first(owner, key, value, policy);
}

static void second(id owner, const void *key, id value, objc_AssociationPolicy policy) {
    puts("second");
    after_second(owner, key, value, policy);
}

int main(void) {
    static char key;
    objc_setHook_setAssociatedObject(first, &after_first);
    objc_setHook_setAssociatedObject(second, &after_second);
    CHECK(after_second == first);
    id owner = class_createInstance(objc_getClass("NSObject"), 0);
    objc_setAssociatedObject(owner, &key, owner, OBJC_ASSOCIATION_ASSIGN);
    CHECK(objc_getAssociatedObject(owner, &key) == owner);
    return 0;
}
