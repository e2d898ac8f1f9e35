// A class that waits for its superclass is never realized as a root: a category that points to it waits too, and any
// other use is refused by name.
//@ abis: gcc
//@ library: waiting parts/waiting.m
//@ library: extension parts/extends_waiting.m abi=apple
//@ sources: parts/waiting.m:-DDEFINES_SUPERCLASS
//@ run:
//> inherited 7
//@ run:
//@ env: TOO_EARLY=1
//@ abort: class 'Waiting' is used before its superclass 'Later' is loaded
#include <dlfcn.h>
#include <objc/runtime.h>

#include "check.h"

static Class waiting(void) { return dlsym(RTLD_DEFAULT, "waiting_class"); }

__attribute__((constructor(200)))
static void use_early(void) {
    if (getenv("TOO_EARLY")) class_getInstanceSize(waiting());
}

int main(void) {
    CHECK(class_getSuperclass(waiting()) == objc_getClass("Later"));
    CHECK_EQ(class_getInstanceSize(waiting()), 16);
    return 0;
}
