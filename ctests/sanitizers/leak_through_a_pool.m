// LeakSanitizer reports objects that leaked after they had been in an autorelease pool.
//@ abis: apple gnustep
//@ only: linux native
//@ compilers: clang-19
//@ levels: 0
//@ flags: -fsanitize=address
//@ link-flags: -fsanitize=address
//@ no-valgrind: it has a sanitizer
//@ no-sanitizers: it has one of its own
//@ stderr: leaked in (9[0-9]|100) allocation
//@ exit: 1
#include "Root.h"

__attribute__((noinline)) static void leak(void) {
    for (int i = 0; i < 100; i++) [[[Root new] retain] autorelease];
}

__attribute__((noinline)) static void wipe(void) {
    volatile char stack[1 << 16];
    for (size_t i = 0; i < sizeof stack; i++) stack[i] = 0;
}

int main(void) {
    @autoreleasepool {
        leak();
    }
    wipe();
    return 0;
}
