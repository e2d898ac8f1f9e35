// A class that counts for itself and knows nothing of weak references is sent -retain, if libobjc2's hook agrees.
//@ only: linux
#include <objc/hooks.h>
#include <objc/objc-internal.h>

#include "check.h"

__attribute__((objc_root_class))
@interface Oblivious {
    Class isa;
}
@end

static int retains;

@implementation Oblivious
+ (void)initialize {}
- (id)retain {
    retains++;
    return self;
}
@end

static id refuse(id object) { return nil; }

int main(void) {
    id object = class_createInstance(objc_getClass("Oblivious"), 0), weak;
    CHECK(objc_initWeak(&weak, object) == object);
    CHECK(objc_loadWeakRetained(&weak) == object);
    _objc_weak_load = refuse;
    CHECK(objc_loadWeakRetained(&weak) == nil);
    id copy;
    objc_copyWeak(&copy, &weak);
    CHECK(copy == nil);
    CHECK_EQ(retains, 1);
    object_dispose(object);
    CHECK(objc_loadWeakRetained(&weak) == nil);
    return 0;
}
