// objc_sync_exit without the lock gives an error and changes nothing.
#include <objc/objc-sync.h>

#include "Root.h"
#include "threads.h"

static id object;

static void exit_without_entering(long unused) {
    CHECK_EQ(objc_sync_exit(object), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
}

int main(void) {
    object = [Root new];
    exit_without_entering(0);
    CHECK_EQ(objc_sync_enter(object), OBJC_SYNC_SUCCESS);
    join(start(exit_without_entering, 0));
    CHECK_EQ(objc_sync_exit(object), OBJC_SYNC_SUCCESS);
    exit_without_entering(0);
    return 0;
}
