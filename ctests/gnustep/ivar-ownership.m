// object_setIvar stores as the ivar was declared: strong, weak or unretained.
//@ abis: gnustep
//@ needs: arc
#include "Root.h"

// clang's optimizer assumes that a release changes no static variable.
static volatile int deaths;

@interface Value : Root
@end
@implementation Value
- (void)dealloc { deaths++; }
@end

@interface Holder : Root {
  @public
    id strong;
    __weak id weak;
    __unsafe_unretained id unretained;
}
@end
@implementation Holder
@end

static void store_new_value(Holder *holder, const char *name) {
    @autoreleasepool {
        Ivar ivar = class_getInstanceVariable([Holder class], name);
        __attribute__((objc_precise_lifetime)) Value *value = [Value new];
        object_setIvar(holder, ivar, value);
        CHECK(object_getIvar(holder, ivar) == value);
    }
}

int main(void) {
    Holder *holder = [Holder new];
    store_new_value(holder, "strong");
    CHECK_EQ(deaths, 0);
    store_new_value(holder, "weak");
    CHECK_EQ(deaths, 1);
    CHECK(holder->weak == nil);
    store_new_value(holder, "unretained");
    CHECK_EQ(deaths, 2);
    holder = nil;
    CHECK_EQ(deaths, 3);
    return 0;
}
