// A value's retain, copy and dealloc may use the associations of the very owner being changed.
#include "parts/value.h"

static id owner, seen;

static void use_associations(void) {
    seen = objc_getAssociatedObject(owner, &key);
    objc_setAssociatedObject(owner, &other_key, owner, OBJC_ASSOCIATION_ASSIGN);
}

int main(void) {
    owner = [Root new];
    id first = give_value(owner, &key), second = [Value new];

    on_retain = use_associations;
    objc_setAssociatedObject(owner, &key, second, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    CHECK(seen == first);

    on_copy = use_associations;
    objc_setAssociatedObject(owner, &key, second, OBJC_ASSOCIATION_COPY_NONATOMIC);
    CHECK(seen == second);

    on_dealloc = use_associations;
    id third = give_value(owner, &key);
    CHECK(seen == third);

    on_dealloc = use_associations;
    objc_removeAssociatedObjects(owner);
    CHECK(seen == nil);
    return 0;
}
