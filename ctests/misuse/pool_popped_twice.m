// Popping a pool that is gone is fatal, whether it was popped itself or with an outer one.
// Foundation's pools raise an exception instead.
//@ abis: -mac
//@ abort: ^objc\[\d+\]: .*[Ii]nvalid.*autorelease pool
//@ run: itself
//@ run: outer
#include <objc/objc-internal.h>

#include "Root.h"

int main(int argc, char **argv) {
    objc_autoreleasePoolPush();
    [[Root new] autorelease];
    void *outer = objc_autoreleasePoolPush();
    [[Root new] autorelease];
    void *inner = objc_autoreleasePoolPush();
    for (int i = 0; i < 2000; i++) [[Root new] autorelease];
    objc_autoreleasePoolPop(strcmp(argv[1], "outer") == 0 ? outer : inner);
    objc_autoreleasePoolPop(inner);
    return 0;
}
