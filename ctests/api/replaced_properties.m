// class_replaceProperty changes the property that class_getProperty finds, wherever that came from, and keeps no old
// attributes.
//@ needs: nonfragile
#include "Root.h"
#include "cost.h"

@interface Parent : Root
@property int own;
@end

@implementation Parent
@end

@interface Parent (Extra)
@property int added;
@end

@implementation Parent (Extra)
@dynamic added;
@end

@interface Child : Parent
@end

@implementation Child
@end

static void replace(Class class, const char *name, int number) {
    char ivar[20], expected[30];
    sprintf(ivar, "%d", number);
    sprintf(expected, "Tq,V%d", number);
    objc_property_t handle = class_getProperty(class, name);
    class_replaceProperty(class, name, (objc_property_attribute_t[]){{"T", "q"}, {"V", ivar}}, 2);
    CHECK_STR(property_getAttributes(handle), expected);
}

int main(void) {
    replace([Parent class], "own", 1);
    replace([Child class], "own", 2);
    CHECK(!class_copyPropertyList([Child class], NULL));
#if TEST_ABI_APPLE && !TEST_ABI_MAC
    replace([NSObject class], "hash", 3);
#endif
#if !TEST_ABI_GNUSTEP1
    replace([Parent class], "added", 4);
#endif
    long long before = allocated_bytes();
    for (int round = 0; round < 2000; round++) replace([Parent class], "own", round);
    CHECK(allocated_bytes() < before + 4000);
    return 0;
}
