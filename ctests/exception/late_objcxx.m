// An Objective-C++ plug-in brings the C++ runtime into a program that has already thrown without one.
//@ abis: apple gnustep gnustep1
//@ plugin: catcher parts/objcxx_plugin.mm -std=c++14
#include <dlfcn.h>

#include "Errors.h"

int main(void) {
    id error = [Error new];
    @try {
        throwObject(error);
    } @catch (id caught) {
    }
    void *plugin = dlopen("./catcher.so", RTLD_NOW | RTLD_LOCAL);
    CHECK(plugin);
    CHECK(((id (*)(id))dlsym(plugin, "catch_in_cxx"))(error) == error);
    [error release];
    CHECK_EQ(deaths, 1);
    return 0;
}
