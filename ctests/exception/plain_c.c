// A C program throws through the API with no C++ runtime in the process, and OBJC_PRINT_EXCEPTIONS tells of it.
//@ env: OBJC_PRINT_EXCEPTIONS=YES
//@ stderr: EXCEPTIONS: throwing 0x\w+ \(object 0x\w+, a NSObject\)
//@ exit: 5
#include <dlfcn.h>
#include <objc/objc-exception.h>
#include <objc/runtime.h>

#include "check.h"

static id thrown;

static void handle(id object) {
    CHECK(object == thrown);
    CHECK(!dlopen("libstdc++.so.6", RTLD_NOW | RTLD_NOLOAD));
    exit(5);
}

int main(void) {
    thrown = class_createInstance((Class)objc_getClass("NSObject"), 0);
    objc_setUncaughtExceptionHandler(handle);
    objc_exception_throw(thrown);
}
