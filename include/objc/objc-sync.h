/* The locks behind @synchronized. */
#ifndef ROBJC_OBJC_SYNC_H
#define ROBJC_OBJC_SYNC_H

#include "objc.h"

/* robjc gives only the first two. */
enum {
    OBJC_SYNC_SUCCESS = 0,
    OBJC_SYNC_NOT_OWNING_THREAD_ERROR = -1,
    OBJC_SYNC_TIMED_OUT = -2,
    OBJC_SYNC_NOT_INITIALIZED = -3
};

ROBJC_BEGIN_BUILTINS
#include <objc/generated/objc-sync.h>
ROBJC_END_BUILTINS

#endif
