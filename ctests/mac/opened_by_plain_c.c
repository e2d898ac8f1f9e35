// A program that knows neither the runtime nor Foundation opens a plugin that needs both.
//@ abis: c
//@ only: linux native
//@ runtime: unlinked
//@ plugin: plugin parts/bound.m abi=mac -DNAME=InPlugin
//> loaded é
#include <dlfcn.h>

#include "check.h"

int main(void) {
    void *plugin = dlopen("./plugin.so", RTLD_NOW | RTLD_LOCAL);
    if (!plugin) FAIL("%s", dlerror());
    return 0;
}
