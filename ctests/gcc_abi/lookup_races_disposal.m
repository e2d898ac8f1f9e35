// Asking whether a class exists is no use of it, so another thread may dispose of it meanwhile.
//@ abis: gcc gcc-clang gnustep1
//@ concurrent
//@ env: GLIBC_TUNABLES=glibc.malloc.tcache_count=0:glibc.malloc.perturb=66
#include <objc/objc-abi.h>
#include <pthread.h>

#include "Root.h"

static int isDone;

static void *ask(void *unused) {
    while (!__atomic_load_n(&isDone, __ATOMIC_RELAXED)) objc_lookup_class("Passing");
    return unused;
}

int main(void) {
    pthread_t askers[4];
    for (int index = 0; index < 4; index++) pthread_create(&askers[index], NULL, ask, NULL);
    for (int round = test_rounds(5000); round > 0; round--) {
        Class passing = objc_allocateClassPair([Root class], "Passing", 0);
        objc_registerClassPair(passing);
        objc_disposeClassPair(passing);
    }
    __atomic_store_n(&isDone, 1, __ATOMIC_RELAXED);
    for (int index = 0; index < 4; index++) pthread_join(askers[index], NULL);
    CHECK(!objc_lookup_class("Passing"));
    return 0;
}
