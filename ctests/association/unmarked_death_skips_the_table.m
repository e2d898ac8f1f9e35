// An object that never had an association dies without taking the table's locks: here, while one of them is held.
#include "parts/value.h"

enum { COUNT = 2000 };

static id unmarked[COUNT];

@interface Unmarked : Root
@end

@implementation Unmarked
@end

static void dispose_of_all(void) {
    for (int i = 0; i < COUNT; i++) object_dispose(unmarked[i]);
}

int main(void) {
    [[Unmarked new] release];
    for (int i = 0; i < COUNT; i++) unmarked[i] = [Unmarked new];
    id owner = [Root new];
    objc_setAssociatedObject(owner, &key, [Value new], OBJC_ASSOCIATION_RETAIN);

    // An atomic get retains under the lock.
    void *pool = objc_autoreleasePoolPush();
    on_retain = dispose_of_all;
    objc_getAssociatedObject(owner, &key);
    CHECK(on_retain == NULL);
    objc_autoreleasePoolPop(pool);
    return 0;
}
