// Threads that keep entering monitors cannot starve a fork: once it has begun, each only finishes the entry that it is in.
//@ only: linux native
//@ no-valgrind: it runs one thread at a time
//@ no-sanitizers: they take locks of their own around a fork
#include <objc/objc-sync.h>
#include <objc/runtime.h>
#include <sys/wait.h>

#include "threads.h"

enum { THREADS = 7, FORKS = 15 };

static long entries, entries_before_fork, is_over;

// Tagged pointers get no thin lock, and these all lie in the first stripe of the table.
static void enter_monitors(long tag) {
    while (!LOAD(is_over)) {
        CHECK_EQ(objc_sync_enter((id)tag), OBJC_SYNC_SUCCESS);
        CHECK_EQ(objc_sync_exit((id)tag), OBJC_SYNC_SUCCESS);
        INCREMENT(entries);
    }
}

static void note_entries(void) {
    entries_before_fork = LOAD(entries);
}

// The margin is for entries between this file's fork handler and the runtime's.
static int fork_is_overtaken(void) {
    pid_t child = fork();
    CHECK(child >= 0);
    if (child == 0) _exit(entries - entries_before_fork > 100);
    int status;
    CHECK_EQ(waitpid(child, &status, 0), child);
    CHECK(WIFEXITED(status));
    return WEXITSTATUS(status);
}

int main(void) {
    CHECK(objc_getClass("NSObject") != Nil);  // This installs the runtime's handler, which then runs after this file's.
    CHECK_EQ(pthread_atfork(note_entries, NULL, NULL), 0);
    Worker *workers[THREADS];
    for (long i = 0; i < THREADS; i++) workers[i] = start(enter_monitors, i + 1);

    int overtaken = 0;
    for (int i = 0; i < FORKS; i++) {
        long goal = LOAD(entries) + 20000;
        while (LOAD(entries) < goal) sched_yield();
        overtaken += fork_is_overtaken();
    }
    STORE(is_over, 1);
    for (long i = 0; i < THREADS; i++) join(workers[i]);

    // The forking thread may be preempted between the two handlers, so a few forks prove nothing.
    if (overtaken > FORKS / 2) FAIL("%d of %d forks were overtaken", overtaken, FORKS);
    return 0;
}
