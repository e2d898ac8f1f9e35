// A compiled property is found through inheritance and has its attributes. gcc records no properties.
//@ abis: apple gnustep gnustep1
#include "Root.h"

@interface Parent : Root
@property(nonatomic, copy, getter=theTitle) id title;
@property(readonly) int count;
@end

@implementation Parent
@end

@interface Child : Parent
@end

@implementation Child
@end

static void check_attribute(objc_property_t property, const char *name, const char *expected) {
    char *value = property_copyAttributeValue(property, name);
    CHECK_STR(value, expected);
    free(value);
}

int main(void) {
    objc_property_t title = class_getProperty([Child class], "title");
    CHECK_STR(property_getName(title), "title");
    check_attribute(title, "T", "@");
    check_attribute(title, "C", "");
    check_attribute(title, "N", "");
    check_attribute(title, "G", "theTitle");
    check_attribute(title, "R", NULL);
    CHECK_STR(property_getAttributes(class_getProperty([Child class], "count")), "Ti,R,V_count");

    unsigned count;
    CHECK(class_copyPropertyList([Child class], &count) == NULL && count == 0);
    objc_property_t *properties = class_copyPropertyList([Parent class], &count);
    CHECK(count == 2 && properties[0] == title && properties[2] == NULL);
    free(properties);
    return 0;
}
