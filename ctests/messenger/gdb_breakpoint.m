// A breakpoint on objc_msgSend stops once at each send, warm or not.
//@ only: linux native
//@ abis: apple
//@ no-valgrind: the program runs under gdb
#include <signal.h>
#include <unistd.h>

#include "Root.h"

@interface Counter : Root
@end

@implementation Counter
+ (long)number { return 7; }
@end

int main(int argc, char **argv) {
    if (argc > 1) {
        long sum = [Counter number];
        raise(SIGTRAP);
        for (int i = 0; i < 5; i++) sum += [Counter number];
        _exit(sum != 42);
    }

    static char output[1 << 16];
    setenv("PROGRAM", argv[0], 1);
    FILE *gdb = popen("gdb -nx -batch -ex run -ex 'break objc_msgSend' -ex 'ignore 1 100' -ex continue "
                      "-ex 'info breakpoints' --args \"$PROGRAM\" debugged 2>&1", "r");
    CHECK(fread(output, 1, sizeof output - 1, gdb) > 0);
    CHECK_EQ(pclose(gdb), 0);
    if (!strstr(output, "already hit 5 times")) FAIL("%s", output);
    return 0;
}
