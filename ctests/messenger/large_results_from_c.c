// The forms of objc_msgSendSuper and method_invoke for a result that is returned through memory.
//@ only: x86_64
#include "dynamic.h"

typedef struct {
    long receiver, argument, origin;
} Large;

static Large inherited(id self, SEL _cmd, long argument) { return (Large){(long)self, argument, 1}; }
static Large overriding(id self, SEL _cmd, long argument) { return (Large){(long)self, argument, 2}; }

static void check(Large result, id receiver, long origin) {
    CHECK_EQ(result.receiver, receiver);
    CHECK_EQ(result.argument, 42);
    CHECK_EQ(result.origin, origin);
}

int main(void) {
    SEL large = sel_registerName("large:");
    Class parent = make_class(objc_getClass("NSObject"), "Parent"), child = make_class(parent, "Child");
    class_addMethod(parent, large, (IMP)inherited, "{?=qqq}24@0:8q16");
    class_addMethod(child, large, (IMP)overriding, "{?=qqq}24@0:8q16");
    id object = class_createInstance(child, 0);

    Large (*send_super)(struct objc_super *, SEL, long) = UNTYPED(objc_msgSendSuper_stret);
    for (int pass = 0; pass < 2; pass++) {
        check(send_super(&(struct objc_super){object, parent}, large, 42), object, 1);
        check(send_super(&(struct objc_super){object, child}, large, 42), object, 2);
    }
    Large (*invoke)(id, Method, long) = UNTYPED(method_invoke_stret);
    check(invoke(object, class_getInstanceMethod(parent, large), 42), object, 1);
    return 0;
}
