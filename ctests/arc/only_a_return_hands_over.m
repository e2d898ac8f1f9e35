// A claim takes a reference only from objc_autoreleaseReturnValue of the same object, in the call just before it.
#include "Mortal.h"

static id shared;

__attribute__((noinline)) static id getter(void) {
    return *(id volatile *)&shared;
}

int main(void) {
    id a = [Mortal new], b = [Mortal new];

    void *pool = objc_autoreleasePoolPush();
    shared = b;
    objc_autorelease(a);
    objc_retainAutoreleasedReturnValue(getter());
    CHECK_EQ([b retainCount], 2);
    objc_autoreleasePoolPop(pool);
    CHECK_EQ(deaths, 1);

    pool = objc_autoreleasePoolPush();
    objc_retainAutoreleasedReturnValue(objc_autorelease(b));
    CHECK_EQ([b retainCount], 3);
    objc_autoreleasePoolPop(pool);

    // The caller of the first function did not claim the result, and relies on the pool to keep it.
    pool = objc_autoreleasePoolPush();
    objc_autoreleaseReturnValue(b);
    objc_retainAutoreleasedReturnValue(getter());
    CHECK_EQ([b retainCount], 3);
    objc_autoreleasePoolPop(pool);

    [b release];
    CHECK_EQ(deaths, 1);
    [b release];
    CHECK_EQ(deaths, 2);
    return 0;
}
