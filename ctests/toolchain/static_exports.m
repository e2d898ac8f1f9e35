// An executable with the static runtime exports it, and its own classes, without -rdynamic.
//@ abis: apple gnustep gcc -mac
//@ only: linux native
//@ runtime: static
//@ linkers: bfd gold lld mold
//@ link-choice: -Wl,--gc-sections
//@ levels: 2
//@ costly
#include <dlfcn.h>

#include "Root.h"

#if TEST_ABI_APPLE
#define ROOT_SYMBOL "OBJC_CLASS_$_Root"
#elif TEST_ABI_GNUSTEP
#define ROOT_SYMBOL "._OBJC_CLASS_Root"
#else
#define ROOT_SYMBOL "__objc_class_name_Root"
#endif

int main(void) {
    Class (*lookUp)(const char *) = dlsym(RTLD_DEFAULT, "objc_lookUpClass");
    CHECK(lookUp && lookUp("Root") == [Root class]);
    CHECK(dlsym(RTLD_DEFAULT, ROOT_SYMBOL) && dlsym(RTLD_DEFAULT, "_NSConcreteStackBlock"));
    return 0;
}
