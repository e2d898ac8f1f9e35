// Foundation gives a class to uninitialized memory, and ends an object by giving it a bad class or NSZombie.
// The test plays Foundation's part.
//@ abis: -mac
#include "Mortal.h"

@interface NSZombie : Root
@end

@implementation NSZombie
@end

static void check_death(Class ending) {
    size_t size = class_getInstanceSize([Root class]);
    id object = (id)memset(malloc(size), 0, size), weak;
    memset((void *)object, 0xa5, sizeof(Class));
    object_setClass(object, [Root class]);

    id value = [Mortal new];
    objc_setAssociatedObject(object, &deaths, value, OBJC_ASSOCIATION_RETAIN);
    [value release];
    objc_initWeak(&weak, object);

    deaths = 0;
    CHECK(object_setClass(object, ending) == [Root class]);
    CHECK_EQ(deaths, 1);
    CHECK(objc_loadWeakRetained(&weak) == nil);
    free(object);
}

int main(void) {
    check_death((Class)0xdeadface);
    check_death([NSZombie class]);
    return 0;
}
