// An image of several files is reported once, when all its classes can be looked up.
//@ abis: gcc gcc-clang gnustep1
//@ plugin: family parts/parent.m parts/child.m parts/grandchild.m parts/extras.m
//> Parent
//> Child of Parent
//> Grandchild
//> init
#include <dlfcn.h>
#include <objc/objc-internal.h>

#include "check.h"

static void initialized(const char *path, const void *header) {
    if (!strstr(path, "family.so")) return;
    CHECK(class_getClassMethod(objc_getClass("Grandchild"), sel_registerName("extra")));
    puts("init");
}

int main(void) {
    _dyld_objc_notify_register(NULL, (void *)initialized, NULL);
    CHECK(dlopen("./family.so", RTLD_NOW));
    return 0;
}
