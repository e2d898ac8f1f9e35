// In a child, a +initialize that another thread had begun counts as finished: it is neither awaited nor run again.
//@ concurrent
#include "Root.h"
#include "parts/child.h"
#include "state.h"

DECLARE_RECORD(Slow);

static long runs, heir_runs, forked;

@interface Slow : Root
@end

@implementation Slow
+ (long)number { return 7; }
+ (void)initialize {
    INCREMENT(runs);
    AWAIT(LOAD(forked));
}
@end

@interface Heir : Slow
@end

@implementation Heir
+ (void)initialize { heir_runs++; }
@end

static void send(long unused) {
    CHECK_EQ([Slow number], 7);
}

static void be_the_child(long unused) {
    CHECK_EQ([Heir number], 7);
    CHECK(runs == 1 && heir_runs == 1);
    CHECK(STATE(Slow) & INITIALIZED);
}

int main(void) {
    Worker *initializer = start(send, 0), *waiter = start(send, 0);
    AWAIT(LOAD(runs));
    let_others_run();
    in_child(be_the_child, 0);
    CHECK(!(STATE(Slow) & INITIALIZED));
    STORE(forked, 1);
    join(initializer);
    join(waiter);
    return 0;
}
