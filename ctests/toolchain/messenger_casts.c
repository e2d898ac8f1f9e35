// gcc compiles a call through a cast messenger without a warning, and still takes its name for a constant.
#include <objc/message.h>

#include "check.h"

static void (*kept)(void) = objc_msgSend;

int main(void) {
    static id (*send)(id, SEL) = (id(*)(id, SEL))objc_msgSend;
    Class class = objc_getClass("NSObject");
    id object = ((id(*)(Class, SEL))objc_msgSend)(class, sel_registerName("new"));
    SEL self = sel_registerName("self");
    struct objc_super start = {object, class};
    CHECK(((id(*)(struct objc_super *, SEL))&objc_msgSendSuper)(&start, self) == object);
    CHECK(((id(*)(id, Method))method_invoke)(object, class_getInstanceMethod(class, self)) == object);
    CHECK(send(object, self) == object && kept == objc_msgSend);
    ((void (*)(id, SEL))objc_msgSend)(object, sel_registerName("release"));
    return 0;
}
