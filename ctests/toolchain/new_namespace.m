// A plugin that dlmopen put in a namespace of its own keeps its path, and stays loaded after dlclose.
// Under `mac` only the plugin has a Foundation: glibc would give a second one the thread-specific keys of the first.
//@ only: linux native
//@[mac] runtime: unlinked
//@ plugin: part parts/namespace_part.m
//@ no-valgrind: Valgrind does not replace the second C library's malloc
//@ no-sanitizers: a process can hold their runtime only once
#include <dlfcn.h>

#include "check.h"

int main(void) {
    Lmid_t space;
    void *plugin = dlmopen(LM_ID_NEWLM, "./part.so", RTLD_NOW);
    CHECK(plugin && dlinfo(plugin, RTLD_DI_LMID, &space) == 0);
    const char *(*path)(void) = dlsym(plugin, "path");
    CHECK_STR(path(), "./part.so");
    dlclose(plugin);
    CHECK(dlmopen(space, "./part.so", RTLD_NOW | RTLD_NOLOAD) == plugin);
    CHECK_STR(path(), "./part.so");
    return 0;
}
