// If +initialize throws, the sender gets the exception, the class counts as initialized, and waiting threads go on.
//@ concurrent
#include "Root.h"
#include "threads.h"

static long runs, arrived;
static id thrown;
static Worker *waiter;

@interface Thrower : Root
+ (long)number;
@end

static void send_early(long unused) {
    STORE(arrived, 1);
    CHECK_EQ([Thrower number], 7);
}

@implementation Thrower
+ (long)number { return 7; }
+ (void)initialize {
    runs++;
    waiter = start(send_early, 0);
    AWAIT(LOAD(arrived));
    let_others_run();
    @throw thrown;
}
@end

@interface Heir : Thrower
@end

@implementation Heir
+ (void)initialize { runs += 10; }
@end

int main(void) {
    thrown = [Root new];
    @try {
        [Heir number];
        FAIL("nothing was thrown");
    } @catch (id caught) {
        CHECK(caught == thrown);
    }
    join(waiter);
    CHECK_EQ(runs, 1);
    CHECK_EQ([Heir number], 7);
    CHECK_EQ(runs, 11);
    return 0;
}
