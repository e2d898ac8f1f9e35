// A cache can be listed and emptied. Emptying is what makes a raw change of IMP, or a resolver's new mind, take effect.
#include <objc/objc-internal.h>

#include "Root.h"

static int resolver_calls;

@interface Parent : Root
@end
@implementation Parent
- (int)answer { return 1; }
+ (int)answer { return 1; }
+ (BOOL)resolveInstanceMethod:(SEL)selector {
    resolver_calls += sel_isEqual(selector, sel_registerName("absent"));
    return NO;
}
@end

@interface Child : Parent
@end
@implementation Child
@end

static int other_answer(id self, SEL selector) { return 2; }

static IMP cached(Class cls, SEL selector) {
    int count = -1;
    IMP imp = NULL;
    objc_imp_cache_entry *entries = class_copyImpCache(cls, &count);
    CHECK(count >= 0 && (count == 0) == (entries == NULL));
    for (int i = 0; i < count; i++) {
        if (sel_isEqual(entries[i].sel, selector)) imp = entries[i].imp;
    }
    free(entries);
    return imp;
}

int main(void) {
    Child *child = [Child new];
    Class parent = [Parent class], cls = [Child class];
    Method method = class_getInstanceMethod(parent, @selector(answer));
    CHECK(!cached(cls, @selector(answer)));
    CHECK_EQ([child answer] + [Child answer], 2);
    CHECK(cached(cls, @selector(answer)) == method_getImplementation(method));
    CHECK(object_getMethodImplementation(child, @selector(answer)) == method_getImplementation(method));

    IMP original = method_getImplementation(method);
    _method_setImplementationRawUnsafe(method, (IMP)other_answer);
    _method_setImplementationRawUnsafe(class_getClassMethod(parent, @selector(answer)), (IMP)other_answer);
    CHECK_EQ([child answer] + [Child answer], 2);
    _objc_flush_caches(parent);
    CHECK(!cached(cls, @selector(answer)));
    CHECK_EQ([child answer] + [Child answer], 4);

    /* Setting the IMP that a method has already announces such a change too. */
    _method_setImplementationRawUnsafe(method, original);
    method_setImplementation(method, original);
    CHECK_EQ([child answer], 1);

    SEL absent = sel_registerName("absent");
    CHECK(!class_respondsToMethod(cls, absent));
    class_lookupMethod(cls, absent);
    class_lookupMethod(cls, absent);
    CHECK(!cached(cls, absent));
#if TEST_ABI_APPLE || TEST_ABI_GNUSTEP1
    CHECK_EQ(resolver_calls, 1);
#else
    CHECK_EQ(resolver_calls, 2); /* These ABIs ask at every message. */
#endif
    resolver_calls = 0;
    _objc_flush_caches(Nil);
    CHECK(!cached(cls, @selector(answer)) && !cached(object_getClass(cls), @selector(answer)));
    class_lookupMethod(cls, absent);
    CHECK_EQ(resolver_calls, 1);

    [child release];
    return 0;
}
