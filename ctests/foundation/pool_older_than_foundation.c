// Pools that were pushed before Foundation loaded, on any thread, release what it autoreleases and the pools it leaves.
//@ abis: c
//@ needs: foundation
//@ only: linux
//@ plugin: plugin abi=gcc parts/autoreleasing_plugin.m
//@ link-flags: -ldl
#include <dlfcn.h>
#include <objc/objc-arc.h>
#include <objc/objc-internal.h>

#include "dynamic.h"
#include "threads.h"

static void (*work)(int leaves_a_pool);
static int has_pushed;

static void on_another_thread(long index) {
    void *pool = objc_autoreleasePoolPush();
    STORE(has_pushed, 1);
    AWAIT(LOAD(work));
    work(0);
    objc_autoreleasePoolPop(pool);
}

int main(void) {
    id older = class_createInstance(objc_getClass("NSObject"), 0);
    void *outer = objc_autoreleasePoolPush(), *inner = objc_autoreleasePoolPush();
    Worker *worker = start(on_another_thread, 0);
    AWAIT(LOAD(has_pushed));
    void *plugin = dlopen("./plugin.so", RTLD_NOW);
    int *freed = dlsym(plugin, "freed");
    void (*function)(int) = dlsym(plugin, "work");

    function(0);
    ((void (*)(id))dlsym(plugin, "keep"))(older);
    CHECK(*freed == 0 && _objc_rootRetainCount(older) == 2);
    objc_autoreleasePoolPop(inner);
    CHECK(*freed == 1 && _objc_rootRetainCount(older) == 1);
    function(1);
    objc_autoreleasePoolPop(outer);
    CHECK_EQ(*freed, 2);

    STORE(work, function);
    join(worker);
    CHECK_EQ(*freed, 3);
    objc_release(older);
    return 0;
}
