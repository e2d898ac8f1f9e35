// A direct class method initializes its class first, and afterwards no longer calls the runtime.
//@ abis: gnustep
//@ compilers: clang-19
//> initialize Parent
//> direct
//> initialize Child
//> direct
//> direct
//> direct
#include "Root.h"

enum { FLAGS_WORD = 4, INITIALIZED = 1 << 8 };

@interface Parent : Root
+ (void)direct __attribute__((objc_direct));
- (int)answer __attribute__((objc_direct));
@end

@implementation Parent
+ (void)initialize {
    printf("initialize %s\n", class_getName(self));
    /* Were the bit set now, another thread's direct call would not wait. */
    CHECK(!(((long *)self)[FLAGS_WORD] & INITIALIZED));
    if (self == [Parent class]) [Parent direct];
}
+ (void)direct { puts("direct"); }
- (int)answer { return 42; }
@end

@interface Child : Parent
@end
@implementation Child
@end

int main(void) {
    [Child direct];
    [Child direct];
    [Parent direct];
    CHECK(((long *)[Child class])[FLAGS_WORD] & INITIALIZED);
    Parent *object = [Parent new];
    CHECK_EQ([object answer], 42);
    [object release];
    return 0;
}
