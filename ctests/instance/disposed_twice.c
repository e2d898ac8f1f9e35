// Freeing an instance twice does not put it in the cache twice.
//@ no-valgrind: it reads freed memory on purpose
//@ no-sanitizers: it reads freed memory on purpose
//@ abort: object 0x[0-9a-f]+ has no class: it may have been freed already
#include <objc/runtime.h>

int main(void) {
    id object = class_createInstance(objc_getClass("NSObject"), 0);
    object_dispose(object);
    object_dispose(object);
    return 0;
}
