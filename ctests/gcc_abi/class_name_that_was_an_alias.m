// An alias gives way to a later class of that name, even if it is also the aliased class's own name.
//@ abis: gcc-clang gnustep1
//@ plugin: first parts/twin.m
//@ plugin: second parts/twin.m
//@ link-flags: -ldl
//@ stderr: Class Twin is implemented in both
#include <dlfcn.h>
#include <objc/objc-abi.h>

#include "Root.h"

static Class findByListing(const char *name) {
    Class *classes = objc_copyClassList(NULL), found = Nil;
    for (Class *next = classes; *next; next++) {
        if (strcmp(class_getName(*next), name) == 0) found = *next;
    }
    free(classes);
    return found;
}

int main(void) {
    const char *literal = "Twin";
    Class holder = objc_allocateClassPair([Root class], literal, 0);
    objc_registerClassPair(holder);
    CHECK(dlopen("./first.so", RTLD_NOW));
    objc_disposeClassPair(holder);

    Class first = findByListing(literal);
    CHECK(class_registerAlias_np(first, literal));
    for (int round = 0; round < 2; round++) CHECK((Class)objc_lookup_class(literal) == first);

    CHECK(dlopen("./second.so", RTLD_NOW));
    CHECK((Class)objc_getClass(literal) != first);
    CHECK((Class)objc_lookup_class(literal) == (Class)objc_getClass(literal));
    return 0;
}
