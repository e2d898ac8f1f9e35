// No hidden subclass stands in for an owner's class, and a change of class keeps the values.
#include "dynamic.h"
#include "parts/value.h"

int main(void) {
    id owner = [Root new];
    Class other = make_class([Root class], "Other");
    int classes = objc_getClassList(NULL, 0);
    id value = give_value(owner, &key);
    CHECK(object_getClass(owner) == [Root class]);
    CHECK_EQ(objc_getClassList(NULL, 0), classes);

    object_setClass(owner, other);
    CHECK(objc_getAssociatedObject(owner, &key) == value);
    [owner release];
    CHECK_EQ(deaths, 1);
    return 0;
}
