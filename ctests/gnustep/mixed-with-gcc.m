// Classes of the 2.x ABI and of GCC's message each other, share selectors and extend each other.
//@ abis: gnustep
//@ library: old parts/gcc-side.m abi=gcc
//@ link-flags: -Wl,--no-as-needed
#include "Root.h"

@interface Old : Root
- (int)old;
- (int)ask:(id)other;
- (SEL)selector;
- (int)fromGCC;
@end

@interface Old (FromModern)
@end
@implementation Old (FromModern)
- (int)fromModern { return [self old] + 2; }
@end

@interface Modern : Root
@end
@implementation Modern
- (int)modern { return 2; }
@end

int main(void) {
    id old = [objc_lookUpClass("Old") new], modern = [Modern new];
    CHECK_EQ([old old], 1);
    CHECK_EQ([old ask:modern], 2);
    CHECK_EQ([old fromModern], 3);
    CHECK_EQ([modern fromGCC], 4);
    CHECK(sel_isEqual([old selector], @selector(modern)));
    [old release];
    [modern release];
    return 0;
}
