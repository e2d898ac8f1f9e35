// Each of a ring of initializers, all begun, messages the next. The thread that would close the cycle goes on, and
// it alone.
//@ concurrent
#include "Root.h"
#include "dynamic.h"
#include "threads.h"

enum { MOST = 4 };

static Class ring[MOST];
static long size, begun, early, finished[MOST];

static long index_of(Class member) {
    long index = 0;
    while (ring[index] != member) index++;
    return index;
}

@interface Member : Root
@end

@implementation Member
+ (long)isFinished { return LOAD(finished[index_of(self)]); }
+ (void)initialize {
    if (self == [Member class]) return;
    INCREMENT(begun);
    AWAIT(LOAD(begun) >= size);
    long index = index_of(self);
    if (![ring[(index + 1) % size] isFinished]) INCREMENT(early);
    STORE(finished[index], 1);
}
@end

static void enter(long index) {
    CHECK([ring[index] isFinished]);
}

int main(void) {
    for (long round = 0; round < 12; round++) {
        size = 2 + round % (MOST - 1);
        begun = early = 0;
        for (long i = 0; i < size; i++) {
            ring[i] = make_numbered_class([Member class], "Member", round * MOST + i);
            finished[i] = 0;
        }
        in_parallel(size, enter);
        CHECK_EQ(begun, size);
        CHECK_EQ(early, 1);
    }
    return 0;
}
