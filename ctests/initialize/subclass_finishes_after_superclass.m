// A subclass initialized from within its superclass's +initialize is closed to other threads until that ends.
//@ concurrent
#include "Root.h"
#include "state.h"
#include "threads.h"

DECLARE_RECORD(Child);

static long parent_finished, child_ran, arrived;
static Worker *waiter;

@interface Parent : Root
@end

@interface Child : Parent
+ (long)isParentFinished;
@end

static void send_early(long unused) {
    STORE(arrived, 1);
    CHECK([Child isParentFinished]);
}

@implementation Parent
+ (void)initialize {
    CHECK(![Child isParentFinished]);
    CHECK_EQ(child_ran, 1);
    CHECK(!(STATE(Child) & INITIALIZED));
    waiter = start(send_early, 0);
    AWAIT(LOAD(arrived));
    let_others_run();
    STORE(parent_finished, 1);
}
@end

@implementation Child
+ (void)initialize { child_ran++; }
+ (long)isParentFinished { return LOAD(parent_finished); }
@end

int main(void) {
    [Parent class];
    CHECK(STATE(Child) & INITIALIZED);
    join(waiter);
    CHECK_EQ(child_ran, 1);
    return 0;
}
