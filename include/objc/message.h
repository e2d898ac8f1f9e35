/* Sending messages by hand. */
#ifndef ROBJC_MESSAGE_H
#define ROBJC_MESSAGE_H

#include "objc-types.h"

struct objc_method;

/* A receiver, and the class at which the search for its method starts. */
struct objc_super {
#if ROBJC_DIALECT_GCC
    __unsafe_unretained id self;
#else
    __unsafe_unretained id receiver;
#endif
#if ROBJC_DIALECT_GNUSTEP && !defined(__cplusplus) && !defined(__OBJC2__)
    Class class;
#else
    Class super_class;
#endif
};

/* Each of these takes the arguments of the method that it reaches: cast it to that method's type.
 * On x86-64, _stret is for a result returned through memory, _fpret for a long double, _fp2ret for a complex one. */
#if OBJC_OLD_DISPATCH_PROTOTYPES
#define ROBJC_MESSENGER(result, name, first, second) result name(first, second, ...)
#else
#define ROBJC_MESSENGER(result, name, first, second) void name(void)
#endif

ROBJC_BEGIN_BUILTINS
OBJC_EXPORT ROBJC_MESSENGER(id, objc_msgSend, id, SEL);
OBJC_EXPORT ROBJC_MESSENGER(id, objc_msgSendSuper, struct objc_super *, SEL);
OBJC_EXPORT ROBJC_MESSENGER(id, method_invoke, id, struct objc_method *);
/* As a method's IMP, forwards the message. */
OBJC_EXPORT ROBJC_MESSENGER(id, _objc_msgForward, id, SEL);

#ifdef __x86_64__
OBJC_EXPORT ROBJC_MESSENGER(void, objc_msgSend_stret, id, SEL);
OBJC_EXPORT ROBJC_MESSENGER(void, objc_msgSendSuper_stret, struct objc_super *, SEL);
OBJC_EXPORT ROBJC_MESSENGER(void, method_invoke_stret, id, struct objc_method *);
OBJC_EXPORT ROBJC_MESSENGER(void, _objc_msgForward_stret, id, SEL);
OBJC_EXPORT ROBJC_MESSENGER(long double, objc_msgSend_fpret, id, SEL);
OBJC_EXPORT ROBJC_MESSENGER(void, objc_msgSend_fp2ret, id, SEL);
#endif
ROBJC_END_BUILTINS

/* In C, gcc warns of a call through a cast function name, and no option turns that off. It does not see the name behind
 * a condition that it folds early only in an initializer: the first half hides it with optimization, the second without. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(__cplusplus)
extern int robjc_never_read;
#define ROBJC_CASTABLE(name) (*(__builtin_constant_p(robjc_never_read) || !"x"[0] ? 0 : name))
#define objc_msgSend ROBJC_CASTABLE(objc_msgSend)
#define objc_msgSendSuper ROBJC_CASTABLE(objc_msgSendSuper)
#define method_invoke ROBJC_CASTABLE(method_invoke)
#define _objc_msgForward ROBJC_CASTABLE(_objc_msgForward)
#ifdef __x86_64__
#define objc_msgSend_stret ROBJC_CASTABLE(objc_msgSend_stret)
#define objc_msgSendSuper_stret ROBJC_CASTABLE(objc_msgSendSuper_stret)
#define method_invoke_stret ROBJC_CASTABLE(method_invoke_stret)
#define _objc_msgForward_stret ROBJC_CASTABLE(_objc_msgForward_stret)
#define objc_msgSend_fpret ROBJC_CASTABLE(objc_msgSend_fpret)
#define objc_msgSend_fp2ret ROBJC_CASTABLE(objc_msgSend_fp2ret)
#endif
#endif

#ifdef __linux__
/* The IMP for a message. It is never null, not even for a nil receiver. */
OBJC_EXPORT IMP objc_msg_lookup(id receiver, SEL selector);
OBJC_EXPORT IMP objc_msg_lookup_super(struct objc_super *start, SEL selector);

/* If set, these give the IMP for a message that a GNU-ABI receiver lacks. The second is asked first. */
OBJC_EXPORT IMP (*__objc_msg_forward)(SEL selector);
OBJC_EXPORT IMP (*__objc_msg_forward2)(id receiver, SEL selector);
#endif

#include "objc.h"

#if ROBJC_DIALECT_GCC
#include "objc-decls.h"
#else
#include "runtime.h"
#endif

#if ROBJC_DIALECT_GNUSTEP
#define __GNUSTEP_MSGSEND__
#endif

#endif
