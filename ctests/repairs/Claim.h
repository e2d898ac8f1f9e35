// Each test of a repair runs twice. Its claims must all hold with the repair, and must all fail without it, which
// tells when Foundation no longer needs it. A claim runs in a child, since a failing one may crash.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"

static void claim(const char *text, BOOL (^holds)(void)) {
    BOOL isRepaired = !getenv("ROBJC_SKIP_REPAIRS");
    // Without its repair, Foundation misuses memory.
    if (!isRepaired && getenv("TEST_SANITIZER")) return;
    pid_t child = fork();
    CHECK(child >= 0);
    if (child == 0) {
        if (!isRepaired) {
            setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
            CHECK(freopen("/dev/null", "w", stderr));
        }
        @autoreleasepool {
            _exit(holds() ? 0 : 1);
        }
    }
    int status;
    CHECK_EQ(waitpid(child, &status, 0), child);
    if ((status == 0) == isRepaired) return;
    fprintf(stderr, "%s: %s\n", isRepaired ? "false even with the repair" : "true even without the repair", text);
    exit(1);
}

#define CLAIM(text, ...) claim(text, ^BOOL __VA_ARGS__)
