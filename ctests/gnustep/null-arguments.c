// GNUstep's functions accept null everywhere.
//@ only: linux
//@ flags: -D__GNUSTEP_RUNTIME__=
#include <objc/objc-auto.h>
#include <objc/runtime.h>
#include <objc/slot.h>

#include "check.h"

int main(void) {
    CHECK(!objc_get_slot(Nil, NULL) && !objc_get_slot2(Nil, NULL, NULL));
    CHECK(objc_msg_lookup_sender(NULL, NULL, nil)->method(nil, NULL) == nil);
    CHECK(objc_slot_lookup_version(NULL, NULL, NULL)->method(nil, NULL) == nil);
    CHECK(objc_msg_lookup2(NULL, NULL)(nil, NULL) == nil);
    CHECK(objc_slot_lookup_super(NULL, NULL)->method(nil, NULL) == nil);
    CHECK(objc_slot_lookup_super2(NULL, NULL)->method(nil, NULL) == nil);
    CHECK(!sel_registerTypedName_np(NULL, NULL) && !sel_getType_np(NULL) && !method_getTypedSelector_np(NULL));
    CHECK(!sel_copyTypes_np(NULL, NULL, 1) && !sel_copyTypedSelectors_np(NULL, NULL, 1));
    CHECK(!class_registerAlias_np(Nil, NULL) && !alias_getClass(NULL) && !objc_next_class(NULL));
    CHECK(!object_addMethod_np(nil, NULL, NULL, NULL) && !object_replaceMethod_np(nil, NULL, NULL, NULL));
    CHECK(!object_clone_np(nil) && !object_getPrototype_np(nil));
    CHECK(!objc_atomicCompareAndSwapPtr(nil, nil, NULL) && !objc_read_weak(NULL) && !objc_assign_ivar(nil, nil, 8));
    objc_send_initialize(nil);
    return 0;
}
