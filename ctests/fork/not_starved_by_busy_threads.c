// Threads that keep taking the runtime's locks cannot starve a fork: once it has begun, they get little more done.
//@ only: linux native
//@ no-valgrind: it runs one thread at a time
//@ no-sanitizers: they take locks of their own around a fork
//@ run: monitors
//@ run: weak
#include <objc/objc-arc.h>
#include <objc/objc-sync.h>
#include <objc/runtime.h>
#include <sys/wait.h>

#include "threads.h"

enum { THREADS = 64, FORKS = 5 };

static long entries, entries_before_fork, is_over;
static const char *work;

static void keep_busy(long index) {
    id object = class_createInstance(objc_getClass("NSObject"), 0), weak;
    // Tagged pointers get no thin lock. Half of these lie in the first stripe of the table.
    id tagged = (id)((index % 2 ? index << 4 : 0) + 1 + index % 7);
    objc_initWeak(&weak, object);
    while (!LOAD(is_over)) {
        if (strcmp(work, "weak") == 0) {
            objc_release(objc_loadWeakRetained(&weak));
        } else {
            CHECK_EQ(objc_sync_enter(tagged), OBJC_SYNC_SUCCESS);
            CHECK_EQ(objc_sync_exit(tagged), OBJC_SYNC_SUCCESS);
        }
        INCREMENT(entries);
    }
    objc_destroyWeak(&weak);
    objc_release(object);
}

static void note_entries(void) {
    entries_before_fork = LOAD(entries);
}

// One round of the scheduler at full speed would be many times the margin.
static int fork_is_overtaken(void) {
    pid_t child = fork();
    CHECK(child >= 0);
    if (child == 0) _exit(entries - entries_before_fork > 100000);
    int status;
    CHECK_EQ(waitpid(child, &status, 0), child);
    CHECK(WIFEXITED(status));
    return WEXITSTATUS(status);
}

int main(int count, char **arguments) {
    work = arguments[1];
    CHECK(objc_getClass("NSObject") != Nil);  // This installs the runtime's handler, which then runs after this file's.
    CHECK_EQ(pthread_atfork(note_entries, NULL, NULL), 0);
    Worker *workers[THREADS];
    for (long i = 0; i < THREADS; i++) workers[i] = start(keep_busy, i);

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
