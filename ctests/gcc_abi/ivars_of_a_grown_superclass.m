// GNUstep 1.x classes find their ivars after a superclass that is larger than they knew, each one aligned.
//@ abis: gnustep1
//@ needs: arc
//@ sources: parts/grown.m
#include <stdint.h>

#include "Root.h"

@interface Grown : Root
- (void)fill;
@end

@interface Holder : Grown {
@public
    char letter;
    unsigned low : 3, high : 9;
    id strong;
    __weak id weak;
    __unsafe_unretained id plain;
    long double wide;
}
@end

@implementation Holder
@end

static Ivar ivar(const char *name) { return class_getInstanceVariable([Holder class], name); }

int main(void) {
    Holder *holder = [Holder new];
    holder->letter = 'a';
    holder->low = 5;
    holder->high = 300;
    holder->wide = 1.5;
    [holder fill];
    CHECK(holder->letter == 'a' && holder->low == 5 && holder->high == 300 && holder->wide == 1.5);
    CHECK((uintptr_t)&holder->wide % __alignof__(long double) == 0);
    CHECK_EQ(ivar_getOffset(ivar("wide")), (char *)&holder->wide - (char *)(__bridge void *)holder);
    CHECK(class_getInstanceSize([Holder class]) >= ivar_getOffset(ivar("wide")) + sizeof(long double));

    @autoreleasepool {
        id value = [Root new];
        object_setIvar(holder, ivar("strong"), value);
        object_setIvar(holder, ivar("weak"), value);
        object_setIvar(holder, ivar("plain"), value);
    }
    @autoreleasepool {
        CHECK(holder->weak && holder->weak == holder->plain);
    }
    holder->strong = nil;
    CHECK(!holder->weak);
    return 0;
}
