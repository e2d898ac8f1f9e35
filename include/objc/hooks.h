/* The hook variables of the GNU runtimes. Assign a function to one to be called. */
#ifndef ROBJC_HOOKS_H
#define ROBJC_HOOKS_H

#include "message.h"
#include "runtime.h"
#include "slot.h"

#ifdef __linux__

/* Gives a class that a lookup by name did not find. */
OBJC_EXPORT Class (*_objc_lookup_class)(const char *name);

/* Gives another receiver for a message that the receiver lacks, or nil. */
OBJC_EXPORT id (*objc_proxy_lookup)(id receiver, SEL selector);

/* Gives the slot for a message that the receiver lacks. */
OBJC_EXPORT struct objc_slot *(*__objc_msg_forward3)(id receiver, SEL selector);

/* Hears of an exception that nothing catches. */
OBJC_EXPORT void (*_objc_unexpected_exception)(id exception);

/* Gives the class whose instances stand for another language's exceptions. */
OBJC_EXPORT Class (*_objc_class_for_boxing_foreign_exception)(int64_t exception_class);

/* These decide what runs when a selector's types differ from its method's. */
OBJC_EXPORT struct objc_slot *(*_objc_selector_type_mismatch)(Class cls, SEL selector, struct objc_slot *found);
OBJC_EXPORT IMP (*_objc_selector_type_mismatch2)(Class cls, SEL selector, struct objc_slot2 *found);

/* Gives the object of a weak reference, or nil if it is deallocating, for classes that do their own counting. */
OBJC_EXPORT id (*_objc_weak_load)(id object);

#endif

typedef IMP (*objc_tracing_hook)(id receiver, SEL selector, IMP imp, int is_return, void *result);

#include <objc/generated/hooks.h>

#endif
