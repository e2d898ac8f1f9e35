// A class owns values apart from its subclasses and instances, and gives them up when it is disposed of.
#include "dynamic.h"
#include "parts/value.h"

int main(void) {
    id value = give_value((id)[Root class], &key);
    Class made = make_class([Root class], "Made");
    CHECK(objc_getAssociatedObject((id)made, &key) == nil);
    CHECK(objc_getAssociatedObject([Root new], &key) == nil);
    give_value((id)made, &key);
    objc_disposeClassPair(made);
    CHECK_EQ(deaths, 1);
    CHECK(objc_getAssociatedObject((id)[Root class], &key) == value);
    return 0;
}
