/* Chooses whose dialect of the types and macros a source file sees, and defines what every header needs.
 * The headers include each other by relative paths, so that a project's own header of the same name cannot come between. */
#ifndef ROBJC_OBJC_CONFIG_H
#define ROBJC_OBJC_CONFIG_H

/* Exactly one of ROBJC_DIALECT_APPLE, ROBJC_DIALECT_GCC and ROBJC_DIALECT_GNUSTEP is 1. It follows the compiler's ABI.
 * Defining __GNU_LIBOBJC__ or __GNUSTEP_RUNTIME__ beforehand overrides that, and gives C files the same dialect. */
#if defined(ROBJC_MAC)
/* From the module robjc-mac: Apple's dialect, with Foundation's NSObject. */
#define ROBJC_DIALECT_APPLE 1
#elif defined(__GNUSTEP_RUNTIME__)
#define ROBJC_DIALECT_GNUSTEP 1
#elif defined(__GNU_LIBOBJC__)
#define ROBJC_DIALECT_GCC 1
#elif defined(__OBJC_GNUSTEP_RUNTIME_ABI__) && __OBJC_GNUSTEP_RUNTIME_ABI__ >= 20
#define ROBJC_DIALECT_GNUSTEP 1
#define __GNUSTEP_RUNTIME__
#elif defined(__OBJC__) && !defined(__NEXT_RUNTIME__)
#define ROBJC_DIALECT_GCC 1
#define __GNU_LIBOBJC__ 20110608
#else
#define ROBJC_DIALECT_APPLE 1
#endif

#ifndef ROBJC_DIALECT_APPLE
#define ROBJC_DIALECT_APPLE 0
#endif
#ifndef ROBJC_DIALECT_GCC
#define ROBJC_DIALECT_GCC 0
#endif
#ifndef ROBJC_DIALECT_GNUSTEP
#define ROBJC_DIALECT_GNUSTEP 0
#endif

/* Tells robjc's headers from another runtime's. */
#define __ROBJC__ 1

#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#ifndef __has_extension
#define __has_extension(feature) __has_feature(feature)
#endif
#ifndef __has_attribute
#define __has_attribute(attribute) 0
#endif
#ifndef __unsafe_unretained
#define __unsafe_unretained
#endif

#ifndef OBJC_EXTERN
#ifdef __cplusplus
#define OBJC_EXTERN extern "C"
#else
#define OBJC_EXTERN extern
#endif
#endif

#ifndef OBJC_VISIBLE
#define OBJC_VISIBLE __attribute__((__visibility__("default")))
#endif
#ifndef OBJC_EXPORT
#define OBJC_EXPORT OBJC_EXTERN OBJC_VISIBLE
#endif
#ifndef OBJC_NORETURN
#define OBJC_NORETURN __attribute__((__noreturn__))
#endif

/* For a function that finds its caller's image from the return address. */
#if __has_attribute(not_tail_called)
#define OBJC_NOT_TAIL_CALLED __attribute__((__not_tail_called__))
#else
#define OBJC_NOT_TAIL_CALLED
#endif

#ifndef OBJC_RETURNS_RETAINED
#if defined(__OBJC__) && __has_attribute(ns_returns_retained)
#define OBJC_RETURNS_RETAINED __attribute__((__ns_returns_retained__))
#else
#define OBJC_RETURNS_RETAINED
#endif
#endif

/* Sources written for the GNU runtimes call these functions under ARC, so only Apple's dialect forbids them. */
#ifndef OBJC_ARC_UNAVAILABLE
#if ROBJC_DIALECT_APPLE && __has_feature(objc_arc)
#define OBJC_ARC_UNAVAILABLE __attribute__((__unavailable__("ARC manages this object's lifetime")))
#else
#define OBJC_ARC_UNAVAILABLE
#endif
#endif

#ifndef OBJC_ROOT_CLASS
#if __has_attribute(objc_root_class)
#define OBJC_ROOT_CLASS __attribute__((__objc_root_class__))
#else
#define OBJC_ROOT_CLASS
#endif
#endif

/* These go around the functions that a compiler has its own idea of, which not every dialect shares. */
#ifdef __clang__
#define ROBJC_BEGIN_BUILTINS \
    _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wincompatible-library-redeclaration\"")
#define ROBJC_END_BUILTINS _Pragma("clang diagnostic pop")
#else
#define ROBJC_BEGIN_BUILTINS \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wbuiltin-declaration-mismatch\"")
#define ROBJC_END_BUILTINS _Pragma("GCC diagnostic pop")
#endif

/* These go around declarations that use `bool`, which strict C89 lacks. */
#ifdef __clang__
#define ROBJC_BEGIN_C99 _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wc99-extensions\"")
#define ROBJC_END_C99 _Pragma("clang diagnostic pop")
#else
#define ROBJC_BEGIN_C99
#define ROBJC_END_C99
#endif

/* Whether IMP and objc_msgSend can be called without a cast. */
#ifndef OBJC_OLD_DISPATCH_PROTOTYPES
#define OBJC_OLD_DISPATCH_PROTOTYPES (!ROBJC_DIALECT_APPLE)
#endif

#endif
