// gdb shows every frame from inside a +initialize, through the messenger, to main.
//@ only: linux native
//@ no-valgrind: the program runs under gdb
#include <limits.h>
#include <signal.h>

#include "Root.h"

@interface Stopper : Root
@end

@implementation Stopper
+ (void)initialize {
    raise(SIGTRAP);
    puts("resumed");
}
+ (long)number { return 7; }
@end

__attribute__((noinline)) long first_sender(void) {
    return [Stopper number] + 1;
}

int main(int argc, char **argv) {
    if (argc > 1) return first_sender() != 8;

    static char trace[1 << 16];
    setenv("PROGRAM", argv[0], 1);
    FILE *gdb = popen("gdb -nx -batch -ex run -ex backtrace --args \"$PROGRAM\" debugged 2>&1", "r");
    CHECK(fread(trace, 1, sizeof trace - 1, gdb) > 0);
    CHECK_EQ(pclose(gdb), 0);

    const char *rest = strstr(trace, "\n#1 ");
    const char *frames[] = {"initialize", "robjc", "first_sender", "main"};
    for (int i = 0; i < 4; i++)
        if (!rest || !(rest = strstr(rest, frames[i]))) FAIL("no frame of %s in\n%s", frames[i], trace);
    if (strstr(trace, "Backtrace stopped")) FAIL("%s", trace);
    return 0;
}
