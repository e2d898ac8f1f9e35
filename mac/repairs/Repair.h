// A repair makes one behaviour of Debian's Foundation the Mac's. It is one file, which docs/repairs.md lists.
// rust/rust.mk builds a few for GNUstep's 1.x ABI too.
//
// It is installed when this library loads, and sends no message then, so that no class is initialized early.

#import <Foundation/Foundation.h>
#import <dlfcn.h>
#import <objc/runtime.h>

/// Whether the comma-separated ROBJC_SKIP_REPAIRS leaves this repair in.
static inline BOOL isRepairWanted(const char *name) {
    size_t length = strlen(name);
    for (const char *list = getenv("ROBJC_SKIP_REPAIRS"); list; list = strchr(list, ',') ? strchr(list, ',') + 1 : NULL)
        if (strcspn(list, ",") == length && strncmp(list, name, length) == 0) return NO;
    return YES;
}

/// Starts the function that installs a repair. One with a higher `layer` wraps those with a lower one.
#define LAYERED_REPAIR(name, layer) \
    static void install(void); \
    __attribute__((constructor(1000 + layer))) static void installIfWanted(void) { \
        if (isRepairWanted(#name)) install(); \
    } \
    static void install(void)

#define REPAIR(name) LAYERED_REPAIR(name, 0)

/// Gives `owner` its own implementation of a method that it has or inherits, and returns the one that it had.
/// Another version of Foundation may lack a private class or method, and is then left alone.
static inline void *replaceMethod(Class owner, const char *name, void *replacement) {
    SEL selector = sel_registerName(name);
    Method method = owner ? class_getInstanceMethod(owner, selector) : NULL;
    if (!method) return NULL;
    IMP original = method_getImplementation(method);
    class_replaceMethod(owner, selector, (IMP)replacement, method_getTypeEncoding(method));
    return (void *)original;
}

static inline void *replaceInstanceMethod(const char *className, const char *name, void *replacement) {
    return replaceMethod(objc_lookUpClass(className), name, replacement);
}

static inline void *replaceClassMethod(const char *className, const char *name, void *replacement) {
    return replaceMethod(object_getClass((id)objc_lookUpClass(className)), name, replacement);
}

/// A private ivar of Foundation's, found by name since its place differs among versions.
#define IVAR(Type, object, name) \
    (*(Type *)({ \
        static _Atomic ptrdiff_t offset; \
        if (!offset) offset = ivar_getOffset(class_getInstanceVariable(object_getClass(object), #name)); \
        if (!offset) [NSException raise:NSInternalInconsistencyException format:@"robjc: this Foundation has no ivar " #name]; \
        (char *)(object) + offset; \
    }))

/// A function of libffi. Foundation links that library, but its packages do not bring the headers.
#define LIBFFI(Result, name, ...) \
    ((Result(*)(__VA_ARGS__))({ \
        static void *_Atomic function; \
        if (!function) function = dlsym(RTLD_DEFAULT, #name); \
        if (!function) [NSException raise:NSInternalInconsistencyException format:@"robjc: this Foundation does not use libffi"]; \
        (void *)function; \
    }))

/// libffi's description of an invocation's call, which starts its frame.
static inline void *callInterface(NSInvocation *invocation) {
    return IVAR(void *, invocation, _cframe);
}

/// An argument's type without its qualifiers.
static inline const char *bareType(const char *type) {
    return type + strspn(type, "rnNoORVA");
}

static inline BOOL isBlockType(const char *type) {
    return strncmp(bareType(type), "@?", 2) == 0;
}
