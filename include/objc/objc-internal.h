/* Functions for Foundations, debuggers and bridges. */
#ifndef ROBJC_OBJC_INTERNAL_H
#define ROBJC_OBJC_INTERNAL_H

#include "objc-abi.h"
#include "robjc.h"

#if defined(__OBJC__) && ROBJC_DIALECT_APPLE
#include "NSObject.h"
#endif

/* An item of class_copyImpCache. */
typedef struct objc_imp_cache_entry {
    SEL sel;
    IMP imp;
} objc_imp_cache_entry;

/* Added to an association policy: objc_removeAssociatedObjects keeps the value, and it is released after the others. */
#define _OBJC_ASSOCIATION_SYSTEM_OBJECT (1 << 16)

/* Other names for the messengers. */
OBJC_EXPORT ROBJC_MESSENGER(id, objc_msgSend_noarg, id, SEL);
OBJC_EXPORT ROBJC_MESSENGER(id, objc_msgSend_debug, id, SEL);
OBJC_EXPORT ROBJC_MESSENGER(id, objc_msgSendSuper2_debug, struct objc_super *, SEL);
#ifdef __x86_64__
OBJC_EXPORT ROBJC_MESSENGER(void, objc_msgSend_stret_debug, id, SEL);
OBJC_EXPORT ROBJC_MESSENGER(long double, objc_msgSend_fpret_debug, id, SEL);
OBJC_EXPORT ROBJC_MESSENGER(void, objc_msgSend_fp2ret_debug, id, SEL);
OBJC_EXPORT ROBJC_MESSENGER(void, objc_msgSendSuper2_stret_debug, struct objc_super *, SEL);
#endif

ROBJC_BEGIN_C99
#include <objc/generated/objc-internal.h>
ROBJC_END_C99

#endif
