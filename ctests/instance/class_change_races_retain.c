// No retain is lost while another thread gives the object a class of another size.
//@ concurrent
#include <objc/objc-internal.h>

#include "dynamic.h"
#include "threads.h"

static id object;
static long retains;
static int is_retaining, is_changed;

static void retain_until_changed(long unused) {
    STORE(is_retaining, 1);
    for (retains = 0; !LOAD(is_changed) && retains < 2000; retains++) CHECK(_objc_rootTryRetain(object));
}

int main(void) {
    Class small = objc_getClass("NSObject"), large = objc_allocateClassPair(small, "Large", 0);
    CHECK(class_addIvar(large, "number", sizeof(long), 3, "q"));
    objc_registerClassPair(large);
    object_dispose(class_createInstance(small, 0));
    for (long round = 0; round < test_rounds(200); round++) {
        object = class_createInstance(large, 0);
        STORE(is_retaining, 0);
        STORE(is_changed, 0);
        Worker *other = start(retain_until_changed, 0);
        while (!LOAD(is_retaining)) sched_yield();
        object_setClass(object, small);
        STORE(is_changed, 1);
        join(other);
        CHECK_EQ(_objc_rootRetainCount(object), retains + 1);
        object_dispose(object);
    }
    return 0;
}
