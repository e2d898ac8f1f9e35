// @synchronized nests on one thread and keeps other threads out.
//@ concurrent
#include <objc/objc-sync.h>
#include <pthread.h>

#include "Mortal.h"

static id lock;
static long volatile total;

static void *try_to_enter(void *unused) {
    CHECK_EQ(objc_sync_exit(lock), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    if (!objc_sync_try_enter(lock)) return NULL;
    objc_sync_exit(lock);
    return lock;
}

static BOOL is_free(void) {
    pthread_t thread;
    void *entered;
    CHECK_EQ(pthread_create(&thread, NULL, try_to_enter, NULL), 0);
    pthread_join(thread, &entered);
    return entered != NULL;
}

static void *count(void *unused) {
    for (long round = test_rounds(50000); round > 0; round--) @synchronized(lock) { total++; }
    return NULL;
}

int main(void) {
    lock = [Mortal new];
    @synchronized(lock) {
        CHECK(objc_sync_try_enter(lock));
        CHECK_EQ(objc_sync_exit(lock), OBJC_SYNC_SUCCESS);
        CHECK(!is_free());
    }
    CHECK(is_free());

    pthread_t threads[4];
    for (int i = 0; i < 4; i++) CHECK_EQ(pthread_create(&threads[i], NULL, count, NULL), 0);
    for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
    CHECK_EQ(total, 4 * test_rounds(50000));
    [lock release];
    return 0;
}
