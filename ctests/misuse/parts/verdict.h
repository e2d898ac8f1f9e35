/* Judges a call that may be refused: it must return, or abort with one line of the runtime's. */
#include <signal.h>
#include <sys/wait.h>

#include "check.h"

static long wild_calls;

static inline int is_one_clear_line(const char *output) {
    const char *end = strchr(output, '\n');
    if (strncmp(output, "objc[", 5) != 0 || !end || strstr(output, "internal error")) return 0;
    return !end[1] || strncmp(end + 1, "qemu: ", 6) == 0;
}

/* Calls `function` in a child. Every function of the API takes its arguments as machine words, six at most. */
static inline void judge(const char *description, void *function, void *const arguments[6]) {
    int ends[2];
    CHECK_EQ(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        alarm(20);
        void (*call)(void *, void *, void *, void *, void *, void *) = function;
        call(arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5]);
        _exit(0);
    }
    close(ends[1]);
    char output[1024] = "";
    FILE *stream = fdopen(ends[0], "r");
    output[fread(output, 1, sizeof output - 1, stream)] = 0;
    fclose(stream);
    int status;
    CHECK_EQ(waitpid(child, &status, 0), child);
    if (status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT && is_one_clear_line(output))) return;
    fprintf(stderr, "%s: %s %s\n", description, WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "failed", output);
    wild_calls++;
}
