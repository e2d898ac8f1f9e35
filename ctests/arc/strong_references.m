// Variables and ivars keep their objects alive, and no longer than that.
//@ needs: arc
#include "Mortal.h"

@interface Holder : Mortal {
@public
    id held;
}
@end

@implementation Holder
@end

int main(void) {
    __attribute__((objc_precise_lifetime)) Holder *holder = [Holder new];
    holder->held = [[Mortal alloc] init];
    __unsafe_unretained id same = holder->held;
    holder->held = same;
    CHECK_EQ(deaths, 0);
    holder->held = [Mortal new];
    CHECK_EQ(deaths, 1);
    holder = nil;
    CHECK_EQ(deaths, 3);
    return 0;
}
