// A weak load that races a block's last release gives nil or a whole block.
//@ needs: blocks
//@ concurrent
#include <objc/objc-arc.h>
#include <pthread.h>

#include "Tracked.h"

static id weak;
static int isDone;

static void *load(void *unused) {
    while (!__atomic_load_n(&isDone, __ATOMIC_RELAXED)) {
        Class (^block)(void) = objc_loadWeakRetained(&weak);
        if (block) CHECK(block() == [Root class]);
        else sched_yield();
        objc_release(block);
    }
    return NULL;
}

int main(void) {
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, NULL, load, NULL), 0);
    for (long round = test_rounds(20000); round; round--) {
        id captured = [Root new];
        id block = Block_copy(^{ return [captured class]; });
        [captured release];
        objc_storeWeak(&weak, block);
        Block_release(block);
    }
    __atomic_store_n(&isDone, 1, __ATOMIC_RELAXED);
    CHECK_EQ(pthread_join(thread, NULL), 0);
    CHECK(objc_loadWeakRetained(&weak) == nil);
    return 0;
}
