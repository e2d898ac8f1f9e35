/* Swizzles a method under the circumstances that its argument names. */
#include "Root.h"
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

@interface Pair : Root
@end
@implementation Pair
- (int)first { return 1; }
- (int)second { return 2; }
@end

static void swizzle(void) {
    Class pair = [Pair class];
    method_exchangeImplementations(class_getInstanceMethod(pair, @selector(first)),
                                   class_getInstanceMethod(pair, @selector(second)));
}

int f(id self, SEL _cmd) { return 3; }

/* Both workers' classes are at one address, and the first changes its own after the second has made one. */
static void fork_workers(void) {
    int made[2][2];
    char byte = 0;
    CHECK(pipe(made[0]) == 0 && pipe(made[1]) == 0);
    for (int i = 0; i < 2; i++) {
        if (fork()) continue;
        if (i == 1) CHECK(read(made[0][0], &byte, 1) == 1);
        Class own = objc_allocateClassPair([Pair class], i ? "Beta" : "Alph", 0);
        objc_registerClassPair(own);
        CHECK(write(made[i][1], &byte, 1) == 1);
        if (i == 0) CHECK(read(made[1][0], &byte, 1) == 1 && class_addMethod(own, @selector(third), (IMP)f, "i@:"));
        _exit(0);
    }
    while (wait(NULL) > 0) {}
}

/* Prints each signal up to SIGRTMAX, which comes last, with the value that came along. */
static void count_signals(void) {
    sigset_t set;
    siginfo_t info = {0};
    sigemptyset(&set);
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++) sigaddset(&set, number);
    sigprocmask(SIG_BLOCK, &set, NULL);
    puts("ready");
    while (sigwaitinfo(&set, &info) != SIGRTMAX) printf("%d:%d ", info.si_signo - SIGRTMIN, info.si_value.sival_int);
}

int main(int argc, char **argv) {
    const char *mode = argv[1];
    char *again[] = {argv[0], "plain", NULL}, *empty[] = {NULL};
    [Pair new];
    if (!strcmp(mode, "workers")) return fork_workers(), 0;
    if (!strcmp(mode, "signals")) return count_signals(), 0;
    if (!strcmp(mode, "_exit")) _exit(0);
    if (!strcmp(mode, "execve")) execve(argv[0], again, empty);
    if (!strcmp(mode, "execle")) execle(argv[0], argv[0], "plain", (char *)NULL, empty);
    if (!strcmp(mode, "spawn")) return posix_spawn(NULL, argv[0], NULL, NULL, again, empty) || wait(NULL) < 0;
    if (!strcmp(mode, "system")) return clearenv() || setenv("SELF", argv[0], 1) || system("\"$SELF\" plain");
    if (!strcmp(mode, "daemon")) {
        /* The child goes on until its input ends. */
        if (fork() == 0) close(1), close(2), getchar();
        return 0;
    }
    if (!strcmp(mode, "descriptors")) CHECK(setrlimit(RLIMIT_NOFILE, &(struct rlimit){0, 0}) == 0);
    if (!strcmp(mode, "size")) CHECK(setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, 0}) == 0);
    if (!strncmp(mode, "user", 4) && geteuid() == 0) CHECK(chroot("/") == 0 && setuid(65534) == 0);
    if (!strcmp(mode, "user-exec")) execl("/bin/true", "true", (char *)NULL);
    /* More than the ring holds at once. */
    for (int i = 0; !strcmp(mode, "many") && i < 5000; i++) {
        char name[256];
        snprintf(name, sizeof name, "C%0200d", i);
        objc_registerClassPair(objc_allocateClassPair([Pair class], name, 0));
    }
    swizzle();
    return 0;
}
