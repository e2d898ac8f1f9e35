// A property's attributes come apart at their commas, but not at those in the name of a C++ template.
//@ needs: nonfragile
#include "Root.h"

template <class A, class B> struct Pair { A a; B b; };

@interface Owner : Root
@property(nonatomic, readonly, getter=both) Pair<int, short> pair;
@end

@implementation Owner
@end

int main() {
    objc_property_t property = class_getProperty([Owner class], "pair");
    const char *expected[][2] = {{"T", "{Pair<int, short>=is}"}, {"R", ""}, {"N", ""}, {"G", "both"}, {"V", "_pair"}, {}};
    unsigned count;
    objc_property_attribute_t *list = property_copyAttributeList(property, &count);
    CHECK_EQ(count, 5);
    for (unsigned i = 0; i <= count; i++) {
        CHECK_STR(list[i].name, expected[i][0]);
        CHECK_STR(list[i].value, expected[i][1]);
        char *value = property_copyAttributeValue(property, expected[i][0]);
        CHECK_STR(value, expected[i][1]);
        free(value);
    }
    free(list);
    CHECK(!property_copyAttributeValue(property, "W"));
    return 0;
}
