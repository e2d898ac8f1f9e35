// A new value replaces, nil removes one, and objc_removeAssociatedObjects removes all of one owner's.
#include "parts/value.h"

int main(void) {
    id owner = [Root new], bystander = [Root new];
    id kept = give_value(bystander, &key);
    give_value(owner, &key);
    id other = give_value(owner, &other_key);
    id replacement = give_value(owner, &key);
    CHECK_EQ(deaths, 1);

    objc_setAssociatedObject(owner, &key, replacement, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    CHECK(objc_getAssociatedObject(owner, &key) == replacement);
    CHECK_EQ(deaths, 1);

    objc_setAssociatedObject(owner, &key, nil, OBJC_ASSOCIATION_ASSIGN);
    CHECK_EQ(deaths, 2);
    CHECK(objc_getAssociatedObject(owner, &key) == nil);
    CHECK(objc_getAssociatedObject(owner, &other_key) == other);

    give_value(owner, NULL);
    objc_removeAssociatedObjects(owner);
    CHECK_EQ(deaths, 4);
    CHECK(objc_getAssociatedObject(owner, &other_key) == nil);
    CHECK(objc_getAssociatedObject(bystander, &key) == kept);
    return 0;
}
