// A structure ivar is got and set by name through its address.
//@ abis: gnustep gnustep1
#include "Root.h"

struct Pair {
    long first, second;
};

@interface Holder : Root {
  @public
    struct Pair pair;
    long after;
}
@end
@implementation Holder
@end

int main(void) {
    Holder *holder = [Holder new];
    struct Pair pair = {1, 2};
    void *place;
    CHECK(object_setInstanceVariable(holder, "pair", &pair));
    CHECK(holder->pair.first == 1 && holder->pair.second == 2 && holder->after == 0);
    CHECK(object_getInstanceVariable(holder, "pair", &place) && place == &holder->pair);
    CHECK(object_setInstanceVariable(holder, "pair", NULL));
    CHECK(holder->pair.first == 0 && holder->pair.second == 0);
    [holder release];
    return 0;
}
