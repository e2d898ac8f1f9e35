// Thousands of threads exit with pools unpopped. Their objects are released, and memory stays flat.
//@ levels: 2
//@ concurrent
#include <objc/objc-internal.h>

#include "Root.h"
#include "cost.h"
#include "threads.h"

static long alive;

@interface Counted : Root
@end

@implementation Counted
- (id)init {
    self = [super init];
    INCREMENT(alive);
    return self;
}
- (void)dealloc {
    __atomic_sub_fetch(&alive, 1, __ATOMIC_SEQ_CST);
    [super dealloc];
}
@end

static void leave_pools(long count) {
    for (int depth = 0; depth < 3; depth++) {
        objc_autoreleasePoolPush();
        for (long i = 0; i < count; i++) {
            @synchronized ([[Counted new] autorelease]) {
                CHECK(LOAD(alive) > 0);
            }
        }
    }
}

static void run_thread(long round) {
    join(start(leave_pools, round % 100 ? 2 : 600));
    CHECK_EQ(alive, 0);
}

int main(void) {
    check_flat(run_thread, 2000, 16384);
    return 0;
}
