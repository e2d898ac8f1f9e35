/* What compilers call and refer to. Programs seldom need it. */
#ifndef ROBJC_OBJC_ABI_H
#define ROBJC_OBJC_ABI_H

#include <stdbool.h>

#include <objc/message.h>
#include <objc/objc-arc.h>
#include <objc/objc-exception.h>

/* Like objc_msgSendSuper, but the search starts at the superclass of the class given. */
OBJC_EXPORT ROBJC_MESSENGER(id, objc_msgSendSuper2, struct objc_super *, SEL);
#ifdef __x86_64__
OBJC_EXPORT ROBJC_MESSENGER(void, objc_msgSendSuper2_stret, struct objc_super *, SEL);
#endif

ROBJC_BEGIN_BUILTINS
#include <objc/generated/objc-abi.h>
/* GNUstep's dialect has these in <objc/runtime.h>. */
#if !ROBJC_DIALECT_GNUSTEP
#include <objc/generated/gnustep-public.h>
#endif
ROBJC_END_BUILTINS

#endif
