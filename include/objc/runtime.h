/* Looking at and changing classes, objects, methods, selectors and protocols. */
#ifndef ROBJC_RUNTIME_H
#define ROBJC_RUNTIME_H

#include <limits.h>
#include <stdarg.h>
#include <stdint.h>
#include <sys/types.h>

#include "objc.h"

typedef struct objc_method *Method;
typedef struct objc_ivar *Ivar;
typedef struct objc_property *objc_property_t;
struct objc_category;
struct objc_method_list;

/* The header of an image: an ELF header on Linux. */
struct mach_header;

/* Sources of the other dialects give these names other meanings. */
#if !ROBJC_DIALECT_GNUSTEP
typedef struct objc_category *Category;
#endif
#if ROBJC_DIALECT_GCC
typedef struct objc_property *Property;
#endif

/* Where the dialects declare one function with different types. */
#if ROBJC_DIALECT_GNUSTEP
typedef id robjc_class_result;
#else
typedef Class robjc_class_result;
#endif
#if ROBJC_DIALECT_GCC
typedef const char *robjc_ivar_layout;
#else
typedef const uint8_t *robjc_ivar_layout;
#endif

struct objc_method_description {
    SEL name;
#if ROBJC_DIALECT_GNUSTEP
    const char *types;
#else
    char *types;
#endif
};

typedef struct {
    const char *name;
    const char *value;
} objc_property_attribute_t;

/* How an object holds an associated value. Getting an atomic one retains and autoreleases it. */
typedef uintptr_t objc_AssociationPolicy;
enum {
    OBJC_ASSOCIATION_ASSIGN = 0,
    OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1,
    OBJC_ASSOCIATION_COPY_NONATOMIC = 3,
    OBJC_ASSOCIATION_RETAIN = 0x301,
    OBJC_ASSOCIATION_COPY = 0x303
};

/* A hook answers, or calls the one that it replaced. */
typedef BOOL (*objc_hook_getImageName)(Class cls, const char **name);
typedef BOOL (*objc_hook_getClass)(const char *name, Class *cls);
typedef const char *(*objc_hook_lazyClassNamer)(Class cls);
typedef void (*objc_hook_setAssociatedObject)(id owner, const void *key, id value, objc_AssociationPolicy policy);
typedef void (*objc_func_loadImage)(const struct mach_header *header);
typedef Class (*objc_get_unknown_class_handler)(const char *name);
#define OBJC_GETCLASSHOOK_DEFINED 1
#define OBJC_SETHOOK_LAZYCLASSNAMER_DEFINED 1
#define OBJC_SETASSOCIATEDOBJECTHOOK_DEFINED 1
#define OBJC_ADDLOADIMAGEFUNC_DEFINED 1

/* A pointer with any of these bits set is tagged: it holds a value and points to nothing. */
#if !ROBJC_DIALECT_GCC
#define OBJC_SMALL_OBJECT_MASK 7
#define OBJC_SMALL_OBJECT_SHIFT 3
#endif

/* As objc_enumerateClasses' image: the classes made at run time. */
#define OBJC_DYNAMIC_CLASSES ((const void *)-1)

/* Calls the block for each class that meets all the conditions that are not null, until the block sets `*stop`. */
#ifdef __BLOCKS__
OBJC_EXPORT void objc_enumerateClasses(const void *image, const char *prefix, Protocol *conforming_to, Class subclassing,
                                       void (^block)(Class cls, BOOL *stop)) OBJC_NOT_TAIL_CALLED;
#endif

#ifdef __linux__
/* Called for each class and category of a GNU ABI once it has loaded. The category is null for a class. */
OBJC_EXPORT void (*_objc_load_callback)(Class cls, struct objc_category *category);
#endif

#include "encoding.h"
ROBJC_BEGIN_BUILTINS
#include <objc/generated/runtime.h>
#if ROBJC_DIALECT_GNUSTEP
#include <objc/generated/gnustep-public.h>
#endif
ROBJC_END_BUILTINS

#if ROBJC_DIALECT_GNUSTEP
#include "Availability.h"
#include "message.h"
#include "slot.h"
#elif ROBJC_DIALECT_GCC
#include "objc-decls.h"
#endif

#endif
