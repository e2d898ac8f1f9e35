#include "Root.h"

#if TEST_ABI_APPLE

@implementation Root
@end

#else

#if TEST_ABI_GNUSTEP || TEST_ABI_GNUSTEP1
#include <objc/objc-arc.h>
#elif !TEST_STOCK_HEADERS
#include <objc/objc-internal.h>
#endif

@implementation Root

+ (void)initialize {}
+ (ROOT_SELF)alloc { return class_createInstance(self, 0); }
+ (ROOT_SELF)new { return [[self alloc] init]; }
+ (Class)class { return self; }
+ (Class)superclass { return class_getSuperclass(self); }

+ (id)retain { return self; }
+ (oneway void)release {}
+ (id)autorelease { return self; }

- (ROOT_SELF)init { return self; }
- (void)dealloc { object_dispose(self); }
- (ROOT_SELF)self { return self; }
- (Class)class { return object_getClass(self); }
- (Class)superclass { return class_getSuperclass([self class]); }
- (BOOL)respondsToSelector:(SEL)selector { return class_respondsToSelector(object_getClass(self), selector); }

- (BOOL)isKindOfClass:(Class)ancestor {
    Class candidate = object_getClass(self);
    while (candidate && candidate != ancestor) candidate = class_getSuperclass(candidate);
    return candidate != Nil;
}

#if TEST_ABI_GNUSTEP || TEST_ABI_GNUSTEP1

- (void)_ARCCompliantRetainRelease {}
- (ROOT_SELF)retain { return objc_retain_fast_np(self); }
- (oneway void)release { objc_release_fast_np(self); }
- (ROOT_SELF)autorelease { return objc_autorelease(self); }
- (unsigned long)retainCount { return object_getRetainCount_np(self); }

#else

/* The count is -1 once the object is deallocating. */
- (ROOT_SELF)retain {
    __atomic_fetch_add(&extraReferences, 1, __ATOMIC_RELAXED);
    return self;
}

- (oneway void)release {
    if (__atomic_fetch_sub(&extraReferences, 1, __ATOMIC_ACQ_REL) == 0) [self dealloc];
}

- (ROOT_SELF)autorelease {
#if TEST_STOCK_HEADERS
    FAIL("GCC's library has no autorelease pools");
#else
    return _objc_rootAutorelease(self);
#endif
}

- (unsigned long)retainCount { return __atomic_load_n(&extraReferences, __ATOMIC_RELAXED) + 1; }
- (BOOL)allowsWeakReference { return [self retainCount] > 0; }

- (BOOL)retainWeakReference {
    long count = __atomic_load_n(&extraReferences, __ATOMIC_RELAXED);
    while (count >= 0)
        if (__atomic_compare_exchange_n(&extraReferences, &count, count + 1, 1, __ATOMIC_RELAXED, __ATOMIC_RELAXED))
            return YES;
    return NO;
}

#endif

@end
#endif
