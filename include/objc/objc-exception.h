/* Throwing, and the hooks into throwing and catching. */
#ifndef ROBJC_OBJC_EXCEPTION_H
#define ROBJC_OBJC_EXCEPTION_H

#include <stdint.h>

#include "objc.h"

/* Gives the object to throw in place of `exception`. */
typedef id (*objc_exception_preprocessor)(id exception);
/* Nonzero if a clause for the class takes the exception. */
typedef int (*objc_exception_matcher)(Class caught_class, id exception);
/* Runs just before the process ends. */
typedef void (*objc_uncaught_exception_handler)(id exception);

ROBJC_BEGIN_BUILTINS
#include <objc/generated/objc-exception.h>
ROBJC_END_BUILTINS

#endif
