// class_replaceMethod leaves the superclass alone, except in a program for GCC's library, which changes it.
//@ abis: gcc
//@ runtime: shared drop-in
#include <objc/Object.h>
#include <objc/runtime.h>

#include "check.h"

@interface Plain : Object
@end

@implementation Plain
@end

static BOOL always(id self, SEL _cmd, id other) { return YES; }

int main(void) {
    Class plain = objc_getClass("Plain"), root = objc_getClass("Object");
    IMP inherited = class_getMethodImplementation(root, @selector(isEqual:));
    IMP previous = class_replaceMethod(plain, @selector(isEqual:), (IMP)always, "C@:@");
    CHECK(class_getMethodImplementation(plain, @selector(isEqual:)) == (IMP)always);
#if TEST_STOCK_HEADERS
    CHECK(class_getMethodImplementation(root, @selector(isEqual:)) == (IMP)always);
    CHECK(previous == inherited);
#else
    CHECK(class_getMethodImplementation(root, @selector(isEqual:)) == inherited);
    CHECK(!previous);
#endif
    return 0;
}
