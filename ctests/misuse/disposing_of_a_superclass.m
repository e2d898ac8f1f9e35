// A class stays while it has a subclass, even one that is not realized yet. Nothing leads to it once they have moved.
//@ stderr: class 'Made' still has subclasses, including 'Lazy'
#include "Root.h"
#include "dynamic.h"
#include "state.h"

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

DECLARE_RECORD(Lazy);

@interface Lazy : Root
@end

@implementation Lazy
@end

int main(void) {
    Class made = make_class([Root class], "Made");
    CHECK_EQ(STATE(Lazy), 0);
    class_setSuperclass(RECORD(Lazy), made);
    objc_disposeClassPair(made);
    CHECK(objc_getClass("Made") == made);

    Class old_root = make_class(Nil, "OldRoot"), new_root = make_class(Nil, "NewRoot");
    Class child = make_class(old_root, "Child"), grandchild = make_class(child, "Grandchild");
    class_setSuperclass(child, new_root);
    objc_disposeClassPair(old_root);
    CHECK(object_getClass((id)object_getClass((id)grandchild)) == object_getClass((id)new_root));
    return 0;
}
