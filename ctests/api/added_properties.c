// A property is added once, replaced by name, and keeps its own copy of its attributes.
#include "dynamic.h"

int main(void) {
    Class subject = make_class(objc_getClass("NSObject"), "Subject");
    char name[] = "title", ivar[] = "_title";
    objc_property_attribute_t attributes[] = {{"T", "@"}, {"N", ""}, {"V", ivar}};
    CHECK(class_addProperty(subject, name, attributes, 3));
    CHECK(!class_addProperty(subject, name, attributes, 1));
    name[0] = ivar[0] = '?';
    objc_property_t title = class_getProperty(subject, "title");
    CHECK_STR(property_getAttributes(title), "T@,N,V_title");

    unsigned count;
    objc_property_attribute_t *copy = property_copyAttributeList(title, &count);
    CHECK_EQ(count, 3);
    CHECK_STR(copy[1].value, "");
    CHECK_STR(copy[2].name, "V");
    CHECK_STR(copy[2].value, "_title");
    free(copy);

    class_replaceProperty(subject, "title", attributes, 1);
    CHECK(class_getProperty(subject, "title") == title);
    CHECK_STR(property_getAttributes(title), "T@");
    class_replaceProperty(subject, "other", attributes, 2);
    free(class_copyPropertyList(subject, &count));
    CHECK_EQ(count, 2);
    return 0;
}
