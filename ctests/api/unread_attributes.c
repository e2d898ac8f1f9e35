// A property's attributes are not touched when there are none, or when it has no name.
#include <objc/runtime.h>

#include "check.h"

int main(void) {
    const objc_property_attribute_t *wild = (const void *)3;
    Class cls = objc_allocateClassPair(Nil, "Plain", 0);
    CHECK(!class_addProperty(cls, NULL, wild, 2));
    class_replaceProperty(cls, NULL, wild, 2);
    protocol_addProperty(objc_allocateProtocol("Bare"), NULL, wild, 2, YES, YES);
    CHECK(class_addProperty(cls, "bare", wild, 0));
    CHECK_STR(property_getAttributes(class_getProperty(cls, "bare")), "");
    return 0;
}
