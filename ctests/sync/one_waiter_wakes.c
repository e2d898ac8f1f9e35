// Leaving @synchronized wakes one waiter, not all: an entry costs a few context switches however many threads wait.
//@ only: linux native
//@ no-valgrind: it schedules the threads itself
//@ no-sanitizers: their own locks add switches
#include <objc/objc-sync.h>
#include <sys/resource.h>

#include "threads.h"

enum { THREADS = 48, ROUNDS = 4 };
static long lock, inside;

static void work(long index) {
    for (int round = 0; round < ROUNDS; round++) {
        objc_sync_enter((id)&lock);
        CHECK_EQ(++inside, 1);
        usleep(300);
        inside--;
        objc_sync_exit((id)&lock);
    }
}

int main(void) {
    in_parallel(THREADS, work);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    CHECK(usage.ru_nvcsw < 8 * THREADS * ROUNDS);
    return 0;
}
