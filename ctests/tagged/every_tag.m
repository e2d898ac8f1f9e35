// Each of Apple's tags leads to its own class and keeps its payload; such an object needs no counting.
#include <objc/objc-internal.h>

#include "Root.h"

@interface Tagged : Root
- (uintptr_t)payload;
@end

@implementation Tagged
- (uintptr_t)payload { return _objc_getTaggedPointerValue(self); }
@end

static void check_tag(uint16_t tag, int payload_bits) {
    char name[16];
    snprintf(name, sizeof name, "Tag%d", tag);
    Class cls = objc_allocateClassPair([Tagged class], name, 0);
    objc_registerClassPair(cls);

    id object = (id)_objc_makeTaggedPointer(tag, UINTPTR_MAX), weak;
    CHECK_STR(object_getClassName(object), "__NSUnrecognizedTaggedPointer");
    _objc_registerTaggedPointerClass(tag, cls);
    CHECK(_objc_getClassForTag(tag) == cls && object_getClass(object) == cls);
    CHECK_EQ(_objc_getTaggedPointerTag(object), tag);
    CHECK_EQ([object payload], UINTPTR_MAX >> (64 - payload_bits));
    CHECK_EQ(_objc_getTaggedPointerSignedValue(object), -1);

    objc_initWeak(&weak, object);
    objc_release(objc_autorelease(objc_retain(object)));
    objc_release(object);
    CHECK(objc_loadWeakRetained(&weak) == object);
    objc_setAssociatedObject(object, name, object, OBJC_ASSOCIATION_RETAIN);
    CHECK(objc_getAssociatedObject(object, name) == object);
}

int main(void) {
    for (int tag = 0; tag <= 6; tag++) check_tag(tag, 58);
    for (int tag = 8; tag <= 263; tag++) check_tag(tag, 50);
    CHECK(_objc_getClassForTag(7) == Nil && _objc_getClassForTag(264) == Nil);
    return 0;
}
