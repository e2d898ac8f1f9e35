#include <sys/wait.h>

#include "threads.h"

/* Runs `job` in a forked child, which must succeed. The alarm turns a hang into a failure that says so. */
static inline void in_child(Job job, long index) {
    pid_t child = fork();
    CHECK(child >= 0);
    if (child == 0) {
        alarm(30);
        job(index);
        _exit(0);
    }
    int status;
    CHECK_EQ(waitpid(child, &status, 0), child);
    if (WIFSIGNALED(status)) FAIL("child %ld ended with: %s", index, strsignal(WTERMSIG(status)));
    CHECK_EQ(WEXITSTATUS(status), 0);
}
