// The direct paths end as soon as a class gets a method of its own, however late.
// Foundation's NSObject keeps its own count.
//@ abis: apple gnustep gnustep1 -mac
#include "Mortal.h"

@interface Child : Mortal
@end

@implementation Child
@end

static int retains, allocations;

static id counted_retain(id self, SEL _cmd) {
    retains++;
    return _objc_rootRetain(self);
}

static id counted_alloc(Class self, SEL _cmd) {
    allocations++;
    return class_createInstance(self, 0);
}

int main(void) {
    id object = objc_alloc_init([Child class]);
    objc_retain(object);

    class_addMethod([Mortal class], sel_registerName("retain"), (IMP)counted_retain, "@16@0:8");
    objc_retain(object);
    CHECK_EQ(retains, 1);
    CHECK_EQ([object retainCount], 3);

    class_addMethod(object_getClass([Mortal class]), sel_registerName("alloc"), (IMP)counted_alloc, "@16@0:8");
    objc_release(objc_alloc([Child class]));
    CHECK_EQ(allocations, 1);

    for (int i = 0; i < 3; i++) objc_release(object);
    CHECK_EQ(deaths, 2);
    return 0;
}
