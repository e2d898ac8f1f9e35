// Exceptions need no C++ runtime, and work with one that dlopen brings later, even inside a handler.
// Foundation loads the C++ runtime at the start.
//@ abis: -mac
//@ only: linux
//@ plugin: frames parts/cxx_frames.cc -std=c++17
#include <dlfcn.h>

#include "Errors.h"

static id error;

static void throwError(void) { throwObject(error); }

int main(void) {
    error = [Error new];
    int (*withCatch)(void (*)(void), int) = NULL, (*uncaughtCount)(void) = NULL;
    @try {
        @try {
            throwError();
        } @catch (Error *caught) {
            CHECK(!dlopen("libstdc++.so.6", RTLD_NOW | RTLD_NOLOAD));
            void *plugin = dlopen("./frames.so", RTLD_NOW | RTLD_LOCAL);
            CHECK(plugin);
            withCatch = (int (*)(void (*)(void), int))dlsym(plugin, "with_catch");
            uncaughtCount = (int (*)(void))dlsym(plugin, "uncaught_count");
            CHECK_EQ(withCatch(throwError, 0), -1);
            @throw;
        }
    } @catch (Error *caught) {
        step("first");
    }
    @try {
        withCatch(throwError, 1);
    } @catch (Error *caught) {
        step("second");
    }
    CHECK_STEPS("first second");
    CHECK_EQ(uncaughtCount(), 0);
    [error release];
    CHECK_EQ(deaths, 1);
    return 0;
}
