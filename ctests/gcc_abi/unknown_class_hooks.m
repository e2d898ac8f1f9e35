// GCC's two hooks supply a class that is missing, to objc_getClass and to compiled code but not to objc_lookUpClass.
//@ abis: gcc
//@ runtime: shared drop-in
#include <objc/runtime.h>

#include "check.h"

extern Class (*_objc_lookup_class)(const char *name);
Class objc_get_class(const char *name);

static Class older(const char *name) { return strcmp(name, "Old") ? Nil : objc_lookUpClass("Protocol"); }
static Class newer(const char *name) { return strcmp(name, "New") ? Nil : objc_lookUpClass("Object"); }

int main(void) {
    _objc_lookup_class = older;
    CHECK(objc_getClass("Old") == objc_lookUpClass("Protocol"));
    CHECK(!objc_setGetUnknownClassHandler(newer));
    CHECK(objc_getClass("New") == objc_lookUpClass("Object") && objc_get_class("New") == objc_getClass("New"));
    CHECK(!objc_lookUpClass("New") && !objc_getClass("Neither"));
    CHECK(objc_setGetUnknownClassHandler(NULL) == newer);
    CHECK(!objc_getClass("New"));
    return 0;
}
