// While a fork is kept waiting for a lock, a thread that keeps taking other locks stands back.
//@ only: linux native
//@ env: OBJC_DISABLE_BIASED_LOCKS=YES
#include <objc/objc-sync.h>
#include <sys/wait.h>

#include "../association/parts/value.h"
#include "threads.h"

static Worker *forker;
static int is_forking, is_done;

static void fork_once(long index) {
    STORE(is_forking, 1);
    pid_t child = fork();
    if (child == 0) _exit(objc_sync_enter((id)&other_key));
    int status;
    CHECK_EQ(waitpid(child, &status, 0), child);
    CHECK_EQ(status, 0);
}

static long rounds;

// The fork takes the locks of @synchronized after those of associations, so it cannot be what stops this.
static void keep_locking(long index) {
    while (!LOAD(is_done)) {
        objc_sync_enter((id)&key);
        objc_sync_exit((id)&key);
        INCREMENT(rounds);
        usleep(1000);
    }
}

static void hold_the_lock(void) {
    forker = start(fork_once, 0);
    AWAIT(LOAD(is_forking));
    // Unhindered, the other thread makes hundreds of rounds in each of these periods.
    for (int period = 0; period < 20; period++) {
        long before = LOAD(rounds);
        usleep(500000);
        if (LOAD(rounds) - before < 5) return;
    }
    FAIL("the other thread never gave way");
}

int main(void) {
    id owner = [Root new];
    objc_setAssociatedObject(owner, &key, [Value new], OBJC_ASSOCIATION_RETAIN);
    void *pool = objc_autoreleasePoolPush();
    objc_getAssociatedObject(owner, &key);
    Worker *locker = start(keep_locking, 0);

    // An atomic get retains under the lock.
    on_retain = hold_the_lock;
    objc_getAssociatedObject(owner, &key);
    join(forker);
    STORE(is_done, 1);
    join(locker);
    objc_autoreleasePoolPop(pool);
    return 0;
}
