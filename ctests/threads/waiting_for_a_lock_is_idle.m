// Threads that wait for one of the runtime's locks stay asleep, and so leave the processors to its holder.
//@ only: linux native
//@ no-valgrind: its own scheduler switches threads
#include <sys/resource.h>

#include "../association/parts/value.h"
#include "threads.h"

enum { WAITERS = 16 };

static id owner;
static Worker *waiters[WAITERS];
static int arrived;

static long sleeps(void) {
    struct rusage usage;
    CHECK_EQ(getrusage(RUSAGE_THREAD, &usage), 0);
    return usage.ru_nvcsw;
}

static void wait_for_the_lock(long index) {
    INCREMENT(arrived);
    long before = sleeps();
    objc_getAssociatedObject(owner, &owner);
    long count = sleeps() - before;
    // Once the lock is free, each of the others may wake this one in vain.
    if (count > 3 * WAITERS) FAIL("a waiter went to sleep %ld times", count);
}

static void hold_the_lock(void) {
    for (long i = 0; i < WAITERS; i++) waiters[i] = start(wait_for_the_lock, i);
    AWAIT(LOAD(arrived) == WAITERS);
    usleep(400000);
}

int main(void) {
    owner = [Root new];
    objc_setAssociatedObject(owner, &key, [Value new], OBJC_ASSOCIATION_RETAIN);

    // An atomic get retains under the lock.
    void *pool = objc_autoreleasePoolPush();
    on_retain = hold_the_lock;
    objc_getAssociatedObject(owner, &key);
    objc_autoreleasePoolPop(pool);
    for (long i = 0; i < WAITERS; i++) join(waiters[i]);
    return 0;
}
