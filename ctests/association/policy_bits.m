// 0x100 alone retains on a get, and 0x200 alone autoreleases.
#include "parts/value.h"

int main(void) {
    id owner = [Root new], value = [Value new];
    objc_setAssociatedObject(owner, &key, value, (objc_AssociationPolicy)0x100);
    objc_setAssociatedObject(owner, &other_key, value, (objc_AssociationPolicy)0x200);
    CHECK_EQ([value retainCount], 1);

    void *pool = objc_autoreleasePoolPush();
    objc_getAssociatedObject(owner, &key);
    objc_autoreleasePoolPop(pool);
    CHECK_EQ([value retainCount], 2);

    pool = objc_autoreleasePoolPush();
    objc_getAssociatedObject(owner, &other_key);
    CHECK_EQ([value retainCount], 2);
    objc_autoreleasePoolPop(pool);
    CHECK_EQ([value retainCount], 1);
    return 0;
}
