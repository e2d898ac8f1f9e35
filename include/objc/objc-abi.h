/* What compilers call and refer to. Programs seldom need it. */
#ifndef ROBJC_OBJC_ABI_H
#define ROBJC_OBJC_ABI_H

#include <stdbool.h>
#include <stdint.h>

#include "message.h"
#include "objc-arc.h"
#include "objc-exception.h"

/* Like objc_msgSendSuper, but the search starts at the superclass of the class given. */
OBJC_EXPORT ROBJC_MESSENGER(id, objc_msgSendSuper2, struct objc_super *, SEL);
#ifdef __x86_64__
OBJC_EXPORT ROBJC_MESSENGER(void, objc_msgSendSuper2_stret, struct objc_super *, SEL);
#endif

/* The method cache that every class record of Apple's ABI starts out with. */
OBJC_EXPORT struct objc_cache _objc_empty_cache;

/* Under Apple's ABI: the vtable of the type infos that @catch clauses name, the type info of `id`, and the personality. */
struct _Unwind_Context;
struct _Unwind_Exception;
OBJC_EXPORT const void *objc_ehtype_vtable[];
OBJC_EXPORT struct objc_typeinfo OBJC_EHTYPE_id;
OBJC_EXPORT int __objc_personality_v0(int version, int actions, uint64_t exception_class,
                                      struct _Unwind_Exception *exception, struct _Unwind_Context *context);

ROBJC_BEGIN_BUILTINS
#include <objc/generated/objc-abi.h>
/* GNUstep's dialect has these in <objc/runtime.h>. */
#if !ROBJC_DIALECT_GNUSTEP
#include <objc/generated/gnustep-public.h>
#endif
ROBJC_END_BUILTINS

#endif
