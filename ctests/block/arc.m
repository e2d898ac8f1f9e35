// Under ARC, blocks own their captures and __block variables, and a weak reference to one goes nil.
//@ needs: arc blocks
#include "Tracked.h"

typedef id (^Getter)(void);

@interface Holder : Root
@property(copy) Getter getter;
@end
@implementation Holder
@end

__attribute__((noinline)) static Getter makeGetter(void) {
    __block id strong = [Tracked new];
    __block __weak id weak = strong;
    return ^{ return strong == weak ? strong : nil; };
}

int main(void) {
    __weak Getter watched;
    @autoreleasepool {
        __attribute__((objc_precise_lifetime)) Holder *holder = [Holder new];
        holder.getter = makeGetter();
        watched = holder.getter;
        CHECK_STR(object_getClassName(watched()), "Tracked");
        CHECK_EQ(deaths, 0);
    }
    CHECK(watched == nil);
    CHECK_EQ(deaths, 1);

    Getter global = ^id { return nil; };
    watched = global;
    CHECK(watched != nil);
    return 0;
}
