// method_invoke is a call, not a message: the method runs for a nil receiver too.
#include <objc/message.h>
#include <objc/runtime.h>

#include "check.h"

static int is_nil(id self, SEL selector) { return self ? 1 : 2; }

int main(void) {
    Class cls = objc_allocateClassPair(Nil, "Invoked", 0);
    class_addMethod(cls, sel_registerName("isNil"), (IMP)is_nil, "i@:");
    void *entry = method_invoke;
    CHECK_EQ(((int (*)(id, Method))entry)(nil, class_getInstanceMethod(cls, sel_registerName("isNil"))), 2);
    return 0;
}
