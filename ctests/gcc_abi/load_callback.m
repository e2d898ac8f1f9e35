// _objc_load_callback hears of a plugin's classes and categories after their +load, before dlopen returns.
//@ abis: gcc gcc-clang
//@ runtime: shared drop-in preload
//@ plugin: family parts/child.m parts/extras.m parts/parent.m
//> Parent
//> Child of Parent
//> class Parent
//> category Extras of Parent
//> class Child
//> opened
#include <dlfcn.h>
#include <objc/runtime.h>

#include "check.h"

static void loaded(Class cls, struct objc_category *category) {
    // Foundation reads the category's name from the compiler's record.
    if (category) printf("category %s of %s\n", *(const char **)category, class_getName(cls));
    else printf("class %s\n", class_getName(cls));
}

int main(void) {
    _objc_load_callback = loaded;
    CHECK(dlopen("./family.so", RTLD_NOW));
    puts("opened");
    return 0;
}
