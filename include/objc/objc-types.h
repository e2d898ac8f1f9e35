/* The basic types and constants. Include <objc/objc.h> for them. */
#ifndef ROBJC_OBJC_TYPES_H
#define ROBJC_OBJC_TYPES_H

#include <stddef.h>

#include "objc-config.h"

typedef struct objc_class *Class;

/* The first word may hold more than the class, and a tagged pointer has none: use object_getClass. */
struct objc_object {
#if ROBJC_DIALECT_GCC
    Class class_pointer;
#else
    Class isa;
#endif
};
typedef struct objc_object *id;

/* Not a C string: use sel_getName. The qualifier is the one that the compiler's own SEL has. */
#if ROBJC_DIALECT_GCC || (ROBJC_DIALECT_GNUSTEP && !defined(__clang__))
typedef const struct objc_selector *SEL;
#else
typedef struct objc_selector *SEL;
#endif

/* A method's function. Cast it to its true type before calling it. */
#if OBJC_OLD_DISPATCH_PROTOTYPES
typedef id (*IMP)(id, SEL, ...);
#else
typedef void (*IMP)(void);
#endif

#ifdef __OBJC__
@class Protocol;
#else
typedef struct objc_object Protocol;
#endif

/* BOOL shows in type encodings, so each dialect keeps its own. */
#undef BOOL
#if !ROBJC_DIALECT_APPLE && !defined(STRICT_APPLE_COMPATIBILITY)
typedef unsigned char BOOL;
#elif (defined(__OBJC_BOOL_IS_BOOL) && __OBJC_BOOL_IS_BOOL) || (defined(ROBJC_MAC) && defined(__aarch64__))
#include <stdbool.h>
#define OBJC_BOOL_IS_BOOL 1
typedef bool BOOL;
#else
#define OBJC_BOOL_IS_BOOL 0
#define OBJC_BOOL_IS_CHAR 1
typedef signed char BOOL;
#endif
#define OBJC_BOOL_DEFINED

#ifndef YES
#if __has_feature(objc_bool)
#define YES __objc_yes
#define NO __objc_no
#else
#define YES ((BOOL)1)
#define NO ((BOOL)0)
#endif
#endif

/* Older GNU sources send messages to a literal nil; newer ones pass it where a block or an `NSError **` goes. */
#ifndef nil
#if ROBJC_DIALECT_GCC && !__has_feature(objc_nonfragile_abi)
#define nil (id)0
#define Nil (Class)0
#elif defined(__cplusplus) && __cplusplus >= 201103L
#define nil nullptr
#else
#define nil NULL
#endif
#endif
#ifndef Nil
#define Nil nil
#endif

#endif
