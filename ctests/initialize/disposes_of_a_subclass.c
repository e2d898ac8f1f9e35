// A +initialize may make a subclass, use it and dispose of it. A later class at that address starts afresh.
#include "dynamic.h"

enum { ROUNDS = 32 };

static Class base, later[ROUNDS];
static long subclasses_initialized;

static void initialize(id self, SEL _cmd) {
    if ((Class)self != base) {
        subclasses_initialized++;
        return;
    }
    for (long round = 0; round < ROUNDS; round++) {
        Class brief = make_class(base, "Brief");
        SEND(id, brief, sel_registerName("self"));
        objc_disposeClassPair(brief);
    }
    for (long round = 0; round < ROUNDS; round++) later[round] = make_numbered_class(base, "Later", round);
}

int main(void) {
    base = make_class(objc_getClass("NSObject"), "Base");
    class_addMethod(object_getClass((id)base), sel_registerName("initialize"), (IMP)UNTYPED(initialize), "v16@0:8");
    SEND(id, base, sel_registerName("self"));
    CHECK_EQ(subclasses_initialized, ROUNDS);
    for (long round = 0; round < ROUNDS; round++) SEND(id, later[round], sel_registerName("self"));
    CHECK_EQ(subclasses_initialized, 2 * ROUNDS);
    return 0;
}
