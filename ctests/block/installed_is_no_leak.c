// LeakSanitizer does not report the block behind an implementation that is still in use.
//@ needs: blocks
//@ only: linux native
//@ env: LD_PRELOAD=liblsan.so.0
//@ no-valgrind: it brings a leak checker of its own
//@ no-sanitizers: it brings a leak checker of its own
#include <dlfcn.h>
#include <objc/runtime.h>
#include <pthread.h>

#include "check.h"

/* On a thread of its own, so that no stack or register is left with the block's address. */
static void *install(void *captured) {
    return (void *)imp_implementationWithBlock((id) ^(id self) { return captured; });
}

int main(void) {
    pthread_t thread;
    void *imp;
    CHECK(pthread_create(&thread, NULL, install, NULL) == 0 && pthread_join(thread, &imp) == 0);
    int (*findsLeaks)(void) = dlsym(RTLD_DEFAULT, "__lsan_do_recoverable_leak_check");
    CHECK(findsLeaks && !findsLeaks());
    CHECK(imp_removeBlock(imp));
    return 0;
}
