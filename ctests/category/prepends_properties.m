// A class with no properties gains one list and then more, the newest first; its metaclass gains the class properties.
// The older GNU category records have no properties.
//@ abis: apple gnustep
//@ sources: parts/subject.m
//@ plugin: 1 parts/version.m -DN=1
//@ plugin: 2 parts/version.m -DN=2
#include "dynamic.h"
#include "parts/subject.h"

static void check_properties(Class holder, const char *expected) {
    char names[100] = "";
    objc_property_t *properties = class_copyPropertyList(holder, NULL);
    for (int i = 0; properties && properties[i]; i++) strcat(strcat(names, property_getName(properties[i])), ";");
    CHECK_STR(names, expected);
    free(properties);
}

int main(void) {
    check_properties([Subject class], "");
    open_plugin("./1.so");
    check_properties([Subject class], "property1;");
    open_plugin("./2.so");
    check_properties([Subject class], "property2;property1;");
    check_properties(objc_getMetaClass("Subject"), "classProperty2;classProperty1;");
    return 0;
}
