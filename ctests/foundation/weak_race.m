// Weak loads that race the last release of one of Foundation's objects never see it dying, and it dies once.
//@ needs: arc foundation
//@ concurrent
#include <pthread.h>

#include "Mortal.h"

static __weak Mortal *shared;
static int isDone;

static void markDead(__unsafe_unretained id object) { [object setAge:-1]; }

static void *load(void *unused) {
    while (!__atomic_load_n(&isDone, __ATOMIC_RELAXED)) {
        @autoreleasepool {
            Mortal *object = shared;
            if (object) CHECK_EQ(object.age, 1);
            else sched_yield();
        }
    }
    return NULL;
}

int main(void) {
    onDealloc = markDead;
    pthread_t threads[3];
    for (int index = 0; index < 3; index++) CHECK_EQ(pthread_create(&threads[index], NULL, load, NULL), 0);
    long rounds = test_rounds(50000);
    for (long round = 0; round < rounds; round++) {
        Mortal *object = [Mortal new];
        object.age = 1;
        shared = object;
    }
    __atomic_store_n(&isDone, 1, __ATOMIC_RELAXED);
    for (int index = 0; index < 3; index++) CHECK_EQ(pthread_join(threads[index], NULL), 0);
    CHECK_EQ(deaths, rounds);
    return 0;
}
