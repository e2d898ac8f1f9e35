// While a class initializes, its own thread may message it and another must wait: nothing sent meanwhile is cached.
//@ concurrent
#include "Root.h"
#include "threads.h"

static long finished, arrived;
static id instance;
static Worker *waiters[2];

@interface Slow : Root
+ (long)isFinished;
- (long)isFinished;
@end

static void send_early(long to_instance) {
    INCREMENT(arrived);
    CHECK(to_instance ? [instance isFinished] : [Slow isFinished]);
}

@implementation Slow
+ (long)isFinished { return LOAD(finished); }
- (long)isFinished { return LOAD(finished); }
+ (void)initialize {
    instance = [self new];
    for (int pass = 0; pass < 2; pass++) CHECK(![self isFinished] && ![instance isFinished]);
    for (long i = 0; i < 2; i++) waiters[i] = start(send_early, i);
    AWAIT(LOAD(arrived) == 2);
    let_others_run();
    STORE(finished, 1);
}
@end

int main(void) {
    CHECK([Slow isFinished]);
    for (long i = 0; i < 2; i++) join(waiters[i]);
    return 0;
}
