// Under robjc-rust, the address of a class's symbol is the class that gcc built: in code and in constant data, under
// both of GNUstep's names, and in a program, its library and its plugin.
//@ abis: gnustep1
//@ needs: foundation
//@ only: native
//@ flags: -fPIC
//@ link-flags: -lrobjc-rust -Wl,--gc-sections,-z,relro,-z,now
//@ linkers: bfd gold lld mold
//@ library: early parts/constructor.c
//@ plugin: late parts/constructor.c
#include <dlfcn.h>
#include <objc/runtime.h>

#include "check.h"

extern char _OBJC_CLASS_NSObject[], _OBJC_CLASS_NSString[];
extern char modern_string[] __asm__("._OBJC_CLASS_NSString");
extern char _OBJC_CLASS_Absent[] __attribute__((weak));
extern void *class_in_constructor(void);

static char *const volatile table[] = {_OBJC_CLASS_NSObject, modern_string, _OBJC_CLASS_NSString + 8};

int main(void) {
    char *volatile string = (char *)objc_getClass("NSString"), *root = (char *)class_getSuperclass((Class)string);
    CHECK(string && root);
    CHECK(_OBJC_CLASS_NSString == string);
    CHECK(modern_string == string);
    CHECK(table[0] == root && table[1] == string && table[2] == string + 8);
    CHECK(!_OBJC_CLASS_Absent);
    CHECK(class_in_constructor() == objc_getClass("NSArray"));

    void *plugin = dlopen("./late.so", RTLD_NOW);
    CHECK(plugin);
    void *(*in_plugin)(void) = dlsym(plugin, "class_in_constructor");
    CHECK(in_plugin != class_in_constructor && in_plugin() == objc_getClass("NSArray"));
    return 0;
}
