// 100,000 associations on one object.
//@ costly
//@ levels: 2
#include "Root.h"
#include "cost.h"

static void associate(long count) {
    id owner = [Root new], value = [Root new];
    char *keys = malloc(8 * count);
    for (long i = 0; i < count; i++) objc_setAssociatedObject(owner, keys + 8 * i, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    for (long i = 0; i < count; i += 4) {
        CHECK(objc_getAssociatedObject(owner, keys + 8 * i) == value);
        objc_setAssociatedObject(owner, keys + 8 * i, nil, OBJC_ASSOCIATION_ASSIGN);
    }
    [owner release];
    CHECK_EQ([value retainCount], 1);
}

int main(void) {
    [[Root new] release];
    check_linear(associate, 100000);
    return 0;
}
