/* Functions for Foundations, debuggers and bridges. */
#ifndef ROBJC_OBJC_INTERNAL_H
#define ROBJC_OBJC_INTERNAL_H

#include <objc/objc-abi.h>
#include <objc/robjc.h>

#include <objc/generated/objc-internal.h>

#endif
