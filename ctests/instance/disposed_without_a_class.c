// Disposing of memory that has no class ends the program with a line that says so.
//@ no-valgrind: it aborts with the block allocated
//@ abort: object 0x[0-9a-f]+ has no class: it may have been freed already
#include <objc/runtime.h>
#include <stdlib.h>

int main(void) {
    object_dispose(calloc(1, 16));
    return 0;
}
