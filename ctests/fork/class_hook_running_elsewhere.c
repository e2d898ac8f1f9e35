// A child's new threads do not inherit what the parent's other threads were doing, though they reuse their memory.
// qemu-user cannot start a thread in the child of a threaded program.
//@[linux] only: native
#include "dynamic.h"
#include "parts/child.h"

static objc_hook_getClass previous;
static long calls, forked;

static BOOL supply(const char *name, Class *result) {
    if (INCREMENT(calls) == 1) AWAIT(LOAD(forked));
    *result = objc_getClass("NSObject");
    return YES;
}

static void ask(long unused) {
    CHECK(objc_getClass("OnDemand") != Nil);
}

static void be_the_child(long unused) {
    in_parallel(1, ask);
}

int main(void) {
    objc_setHook_getClass(supply, &previous);
    Worker *asker = start(ask, 0);
    AWAIT(LOAD(calls));
    in_child(be_the_child, 0);
    STORE(forked, 1);
    join(asker);
    return 0;
}
