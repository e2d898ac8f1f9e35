// Usage: dyld PROGRAM [ARGUMENT...]
// Runs an x86-64 Mach-O program on Linux, where the calling convention is the same. This folder has just enough of dyld
// and libSystem for the macOS build of robjc and its tests.
#include <stdlib.h>
#include <unistd.h>

#include "dyld.h"

int main(int argc, char **argv) {
    if (argc < 2) halt("usage: dyld PROGRAM [ARGUMENT...]");
    prepare_threads();
    struct image *program = launch(argv[1]);
    int (*entry)(int, char **, char **) = (void *)(program->base + image_command(program, LC_MAIN)->words[0]);
    exit(entry(argc - 1, argv + 1, environ));
}
