// The ivar functions and object_copy treat each ivar of an ARC class as its compiler would.
//@ abis: apple gnustep gnustep1
//@ sources: parts/Holder.m:-fobjc-arc
#include "Mortal.h"
#include "parts/Holder.h"

@interface Manual : Root {
    id plain;
}
@end

@implementation Manual
@end

static Ivar ivar(id object, const char *name) {
    return class_getInstanceVariable(object_getClass(object), name);
}

int main(void) {
    id holder = [Holder new], value = [Mortal new], watched = [Mortal new];
    void *pool = objc_autoreleasePoolPush();
    object_setIvar(holder, ivar(holder, "strong"), value);
    object_setIvarWithStrongDefault(holder, ivar(holder, "unretained"), value);
    CHECK(object_setInstanceVariable(holder, "weak", watched) == ivar(holder, "weak"));
    CHECK_EQ([value retainCount], 2);
    CHECK_EQ([watched retainCount], 1);
#if TEST_ABI_APPLE
    objc_storeStrong((id *)((char *)holder + ivar_getOffset(ivar(holder, "several"))) + 2, value);
#endif

    id copy = object_copy(holder, 0);
    CHECK_EQ([copy retainCount], 1);
    [holder release];
    [value release];
    CHECK(object_getIvar(copy, ivar(copy, "weak")) == watched);
    objc_autoreleasePoolPop(pool);
    CHECK_EQ(deaths, 0);
    [watched release];
    void *read = &read;
    CHECK(object_getInstanceVariable(copy, "weak", &read) == ivar(copy, "weak") && read == NULL);
    [copy release];
    CHECK_EQ(deaths, 2);

    id manual = [Manual new];
    value = [Mortal new];
    object_setIvar(manual, ivar(manual, "plain"), value);
    CHECK_EQ([value retainCount], 1);
    object_setInstanceVariableWithStrongDefault(manual, "plain", nil);
    CHECK_EQ(deaths, 3);
    [manual release];
    return 0;
}
