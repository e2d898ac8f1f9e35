// The functions that look a method up try the resolver too.
#include "Root.h"
#include "dynamic.h"

NUMBER_METHOD(one, 1)

static BOOL add_if_wanted(Class holder, SEL selector) {
    return strncmp(sel_getName(selector), "wanted", 6) == 0 && class_addMethod(holder, selector, (IMP)one, NUMBER_TYPES);
}

@interface Resolver : Root
@end

@implementation Resolver
+ (BOOL)resolveInstanceMethod:(SEL)selector { return add_if_wanted(self, selector); }
+ (BOOL)resolveClassMethod:(SEL)selector { return add_if_wanted(object_getClass(self), selector); }
@end

int main(void) {
    Class resolver = [Resolver class];
#if TEST_ABI_GCC || TEST_ABI_GCC_CLANG || TEST_ABI_GNUSTEP
    // GCC's runtime and libobjc2 do not resolve for this one, and programs built for them keep that rule.
    CHECK(!class_respondsToSelector(resolver, @selector(wanted1)));
#else
    CHECK(class_respondsToSelector(resolver, @selector(wanted1)));
#endif
    CHECK(class_getMethodImplementation(resolver, @selector(wanted2)) == (IMP)one);
    CHECK(method_getImplementation(class_getInstanceMethod(resolver, @selector(wanted3))) == (IMP)one);
    CHECK(method_getImplementation(class_getClassMethod(resolver, @selector(wanted4))) == (IMP)one);
    CHECK(!class_respondsToSelector(resolver, @selector(refused)));
    CHECK(!class_getInstanceMethod(resolver, @selector(refused)));
    return 0;
}
