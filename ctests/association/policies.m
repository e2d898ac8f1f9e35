// Each policy assigns, retains or copies, and only the atomic ones retain and autorelease on a get.
#include "parts/value.h"

static void check_policy(objc_AssociationPolicy policy, long held, BOOL copies, BOOL atomic) {
    id owner = [Root new];
    Value *value = [Value new];
    objc_setAssociatedObject(owner, &key, value, policy);

    void *pool = objc_autoreleasePoolPush();
    Value *stored = objc_getAssociatedObject(owner, &key);
    CHECK(copies ? stored->original == value : stored == value);
    CHECK_EQ([stored retainCount], held + atomic);
    objc_autoreleasePoolPop(pool);
    CHECK_EQ([stored retainCount], held);

    deaths = 0;
    [owner release];
    CHECK_EQ(deaths, copies);
    CHECK_EQ([value retainCount], 1);
    [value release];
}

int main(void) {
    check_policy(OBJC_ASSOCIATION_ASSIGN, 1, NO, NO);
    check_policy(OBJC_ASSOCIATION_RETAIN_NONATOMIC, 2, NO, NO);
    check_policy(OBJC_ASSOCIATION_COPY_NONATOMIC, 1, YES, NO);
    check_policy(OBJC_ASSOCIATION_RETAIN, 2, NO, YES);
    check_policy(OBJC_ASSOCIATION_COPY, 1, YES, YES);
    return 0;
}
