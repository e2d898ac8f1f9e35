// An object that keeps a block keeps a copy, and releases it in the end.
// NSProgress and a folder's enumerator keep the bare pointer, and NSTimer leaks its copy.

#import <Block.h>

#import "Repair.h"

/// Gives a copy that `owner` releases when it dies, or when it keeps another block under the same key.
static id keep(id owner, const void *key, id block) {
    id copy = Block_copy(block);
    objc_setAssociatedObject(owner, key, copy, OBJC_ASSOCIATION_RETAIN);
    Block_release(copy);
    return copy;
}

#define KEEPING_SETTER(name) \
    static void (*name##Original)(id, SEL, id); \
    static void name(id self, SEL _cmd, id block) { \
        name##Original(self, _cmd, keep(self, &name##Original, block)); \
    }

KEEPING_SETTER(setCancellationHandler)
KEEPING_SETTER(setPausingHandler)
KEEPING_SETTER(setResumingHandler)

static id (*originalEnumerator)(id, SEL, id, id, NSUInteger, id);
static id enumerator(id self, SEL _cmd, id url, id keys, NSUInteger options, id block) {
    id copy = [(id)Block_copy(block) autorelease], result = originalEnumerator(self, _cmd, url, keys, options, copy);
    if (result) keep(result, &originalEnumerator, copy);
    return result;
}

/// The block may be the caller, so it dies with the pool.
static void (*originalInvalidate)(id, SEL);
static void invalidate(id self, SEL _cmd) {
    id block = __atomic_exchange_n(&IVAR(void *, self, _block), NULL, __ATOMIC_RELAXED);
    [block autorelease];
    originalInvalidate(self, _cmd);
}

REPAIR(kept_blocks) {
    setCancellationHandlerOriginal = replaceInstanceMethod("NSProgress", "setCancellationHandler:", setCancellationHandler);
    setPausingHandlerOriginal = replaceInstanceMethod("NSProgress", "setPausingHandler:", setPausingHandler);
    setResumingHandlerOriginal = replaceInstanceMethod("NSProgress", "setResumingHandler:", setResumingHandler);
    originalEnumerator = replaceInstanceMethod("NSFileManager", "enumeratorAtURL:includingPropertiesForKeys:options:errorHandler:", enumerator);
    if (class_getInstanceVariable(objc_lookUpClass("NSTimer"), "_block"))
        originalInvalidate = replaceInstanceMethod("NSTimer", "invalidate", invalidate);
}
