// A monitor that a thread held when it ended does not pass to the next thread, which gets its stack and its pthread_t.
#include <objc/objc-sync.h>

#include "threads.h"

static long lock;

static void enter(long index) { CHECK_EQ(objc_sync_enter((id)&lock), OBJC_SYNC_SUCCESS); }

static void claim(long index) {
    CHECK_EQ(objc_sync_exit((id)&lock), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    CHECK(!objc_sync_try_enter((id)&lock));
}

int main(void) {
    join(start(enter, 0));
    join(start(claim, 0));
    return 0;
}
