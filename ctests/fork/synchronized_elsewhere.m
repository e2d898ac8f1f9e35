// A child keeps the @synchronized locks of the thread that forked, and can take those of the threads that it lost.
//@ concurrent
#include <objc/objc-sync.h>

#include "Root.h"
#include "parts/child.h"

static id ours, theirs;
static long holding, forked;

static void hold(long unused) {
    @synchronized (theirs) {
        STORE(holding, 1);
        AWAIT(LOAD(forked));
    }
}

static void be_the_child(long unused) {
    CHECK_EQ(objc_sync_exit(ours), OBJC_SYNC_SUCCESS);
    CHECK_EQ(objc_sync_enter(theirs), OBJC_SYNC_SUCCESS);
    CHECK_EQ(objc_sync_exit(theirs), OBJC_SYNC_SUCCESS);
}

int main(void) {
    ours = [Root new];
    theirs = [Root new];
    Worker *holder = start(hold, 0);
    AWAIT(LOAD(holding));
    @synchronized (ours) {
        in_child(be_the_child, 0);
    }
    STORE(forked, 1);
    join(holder);
    return 0;
}
