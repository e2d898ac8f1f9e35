// Nil locks nothing and an unbalanced exit fails; both are silent unless asked for.
//@ run:
//@ run:
//@ env: OBJC_DEBUG_NIL_SYNC=YES
//@ env: OBJC_DEBUG_SYNC_ERRORS=fatal
//@ stderr: NIL SYNC DEBUG
//@ abort: objc_sync_exit\(0x10\) returned error -1
#include <objc/objc-sync.h>

#include "check.h"

int main(void) {
    CHECK_EQ(objc_sync_enter(nil), OBJC_SYNC_SUCCESS);
    CHECK_EQ(objc_sync_exit(nil), OBJC_SYNC_SUCCESS);
    CHECK_EQ(objc_sync_exit((id)16), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    return 0;
}
