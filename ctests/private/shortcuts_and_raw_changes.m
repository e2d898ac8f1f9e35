// objc_retain sends nothing to an object or a class that keeps NSObject's counting, until a change is announced.
// Foundation's NSObject keeps its own count.
//@ abis: apple -mac
#include <objc/objc-internal.h>

#include "check.h"

static int calls;

static id counted_retain(id self, SEL selector) {
    calls++;
    return self;
}

static int calls_by_retain(id object) {
    id (*volatile retain)(id) = objc_retain;
    calls = 0;
    retain(object);
    return calls;
}

int main(void) {
    id object = [NSObject new];
    Class cls = [NSObject class];
    id receivers[] = {cls, object};
    for (int i = 0; i < 2; i++) {
        Method method = class_getInstanceMethod(object_getClass(receivers[i]), @selector(retain));
        _method_setImplementationRawUnsafe(method, (IMP)counted_retain);
        _objc_flush_caches(cls);
        CHECK_EQ(calls_by_retain(receivers[i]), 0);
        method_exchangeImplementations(method, method);
        CHECK_EQ(calls_by_retain(receivers[i]), 1);
    }
    object_dispose(object);
    return 0;
}
