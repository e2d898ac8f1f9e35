// Whichever of its tables cannot grow, the runtime says so in one line.
//@ only: linux native
//@ no-valgrind: it has an allocator of its own
//@ no-tsan: it runs out of memory itself
//@ abort: ^objc\[\d+\]: out of memory
//@ stderr-not: ^[^o]
//@ run: selectors
//@ run: classes
//@ run: methods
//@ run: associations
//@ run: weak
//@ run: pools
//@ run: locks
#include <objc/objc-internal.h>
#include <objc/objc-sync.h>
#include <sys/resource.h>

#include "dynamic.h"

enum { COUNT = 200000 };

NUMBER_METHOD(seven, 7)

int main(int argc, char **argv) {
    static id slots[COUNT];
    Class root = objc_getClass("NSObject");
    id object = SEND(id, root, sel_registerName("new"));
    objc_autoreleasePoolPush();
    CHECK_EQ(setrlimit(RLIMIT_DATA, &(struct rlimit){1, 1}), 0);

    for (long i = 0; i < COUNT; i++) {
        if (!strcmp(argv[1], "selectors")) numbered_selector("name", i);
        if (!strcmp(argv[1], "classes")) make_numbered_class(root, "Made", i);
        if (!strcmp(argv[1], "methods")) class_addMethod(root, numbered_selector("m", i), (IMP)seven, NUMBER_TYPES);
        if (!strcmp(argv[1], "associations")) objc_setAssociatedObject(object, &slots[i], object, OBJC_ASSOCIATION_ASSIGN);
        if (!strcmp(argv[1], "weak")) objc_initWeak(&slots[i], object);
        if (!strcmp(argv[1], "pools")) objc_autoreleasePoolPush();
        if (!strcmp(argv[1], "locks")) objc_sync_enter((id)&slots[i]);
    }
    FAIL("memory did not run out");
}
