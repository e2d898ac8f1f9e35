// With glibc's allocator, a dead instance's memory waits for the next instance, unless the option says otherwise.
//@ only: linux
//@ no-valgrind: it gets every instance back
//@ no-sanitizers: they get every instance back
//@ runtime: shared static
//@[x86_64] position: pie no-pie
//@ run: kept
//@ run: returned
//@ env: OBJC_DISABLE_INSTANCE_CACHE=YES
#include "dynamic.h"

int main(int argc, char **argv) {
    Class root = objc_getClass("NSObject");
    object_dispose(class_createInstance(root, 0));
    id object = class_createInstance(root, 100);
    object_dispose(object);
    void *volatile block = malloc(class_getInstanceSize(root) + 100);
    if (strcmp(argv[1], "kept") == 0) CHECK(class_createInstance(root, 100) == object);
    else CHECK(block == object);
    free(block);
    return 0;
}
