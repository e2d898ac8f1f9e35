/* Garbage collection, which robjc never does. These keep older sources compiling. */
#ifndef ROBJC_OBJC_AUTO_H
#define ROBJC_OBJC_AUTO_H

#include "runtime.h"

/* Options of objc_collect. */
enum {
    OBJC_RATIO_COLLECTION = 0,
    OBJC_GENERATIONAL_COLLECTION = 1,
    OBJC_FULL_COLLECTION = 2,
    OBJC_EXHAUSTIVE_COLLECTION = 3,
    OBJC_COLLECT_IF_NEEDED = 8,
    OBJC_WAIT_UNTIL_DONE = 16
};

/* An option of objc_clear_stack. */
enum { OBJC_CLEAR_RESIDENT_STACK = 1 };

ROBJC_BEGIN_BUILTINS
#include <objc/generated/objc-auto.h>
ROBJC_END_BUILTINS

#endif
