// A thread that finds a class realized, while another is still at work on it, constructs its instances' C++ ivars.
//@ abis: apple gnustep
//@ concurrent
#include "../fork/parts/child.h"
#include "Root.h"
#include "state.h"

DECLARE_RECORD(Wide);

struct Mark {
    long value;
    Mark() : value(42) {}
};

@interface Wide : Root {
@public
    Mark mark;
}
@end

/* The compiler lists .cxx_construct last, so these keep the realizing thread from it for a while. */
#define M1(name) - (void)name {}
#define M4(name) M1(name##0) M1(name##1) M1(name##2) M1(name##3)
#define M16(name) M4(name##0) M4(name##1) M4(name##2) M4(name##3)
#define M64(name) M16(name##0) M16(name##1) M16(name##2) M16(name##3)
#define M256(name) M64(name##0) M64(name##1) M64(name##2) M64(name##3)

@implementation Wide
M256(a) M256(b) M256(c) M256(d)
@end

static long is_watching;

static void create_when_realized(long unused) {
    uintptr_t *state = (uintptr_t *)RECORD(Wide) + 3, unrealized = LOAD(*state);
    STORE(is_watching, 1);
    while (LOAD(*state) == unrealized) sched_yield();
    Wide *wide = class_createInstance(RECORD(Wide), 0);
    CHECK_EQ(wide->mark.value, 42);
    object_dispose(wide);
}

static void race(long unused) {
    Worker *creator = start(create_when_realized, 0);
    AWAIT(LOAD(is_watching));
    class_getInstanceSize(RECORD(Wide));
    join(creator);
}

int main(void) {
    for (long round = 0; round < test_rounds(100); round++) in_child(race, round);
    return 0;
}
