// Counting never touches the memory around an object that the program built, whatever that memory held before, and an
// instance can be given to `free`.
#include <objc/objc-arc.h>
#include <objc/objc-internal.h>

#include "dynamic.h"

static void nothing(id self, SEL command) {}

static void counts(id object) {
    CHECK_EQ(_objc_rootRetainCount(object), 1);
    CHECK_EQ(_objc_rootRetainCount(_objc_rootRetain(object)), 2);
    CHECK(!_objc_rootReleaseWasZero(object));
}

int main(void) {
    Class trailed = objc_getClass("NSObject"), plain = objc_allocateClassPair(Nil, "Plain", 0);
    objc_registerClassPair(plain);
    Class larger = objc_allocateClassPair(trailed, "Larger", 0);
    class_addIvar(larger, "more", 32, 3, "[32c]");
    class_addMethod(larger, sel_registerName("nothing"), (IMP)nothing, "v@:");
    objc_registerClassPair(larger);

    id object = class_createInstance(trailed, 0);
    counts(object);
    free(objc_destructInstance(object));

    /* The count stays where it is when the class changes to one of another size. */
    object = _objc_rootRetain(class_createInstance(larger, 0));
    object_setClass(object, trailed);
    CHECK(_objc_rootRetainCount(object) == 2 && !_objc_rootReleaseWasZero(object));
    object_dispose(object);

    object = class_createInstance(trailed, 8);
    counts(object);
    CHECK_EQ(*(long *)object_getIndexedIvars(object), 0);
    object_dispose(object);

    /* An isa written by hand, and one left over from an earlier use of the stack. */
    Class memory[5] = {Nil, Nil, trailed, Nil, Nil};
    counts((id)&memory[2]);
    object_setClass((id)&memory[2], plain);
    counts((id)&memory[2]);
    object_setClass((id)&memory[2], trailed);
    counts((id)&memory[2]);
    CHECK(!memory[0] && !memory[1] && !memory[3] && !memory[4]);
    return 0;
}
