// A name is remembered by its address only where neither the text nor the class can change.
//@ abis: gcc gcc-clang gnustep1
#include <objc/objc-abi.h>

#include "Root.h"

@interface First : Root
@end
@implementation First
@end

@interface Other : Root
@end
@implementation Other
@end

static char writable[] = "First";

static void checkReused(char *name) {
    strcpy(name, "First");
    for (int round = 0; round < 2; round++) CHECK((Class)objc_get_class(name) == [First class]);
    strcpy(name, "Other");
    CHECK((Class)objc_get_class(name) == [Other class]);
}

int main(void) {
    char onStack[6];
    checkReused(writable);
    checkReused(onStack);

    const char *literal = "Passing";
    Class passing = objc_allocateClassPair([Root class], literal, 0);
    objc_registerClassPair(passing);
    for (int round = 0; round < 2; round++) CHECK((Class)objc_lookup_class(literal) == passing);
    objc_disposeClassPair(passing);
    CHECK(!objc_lookup_class(literal) && !objc_lookup_class(NULL));
    return 0;
}
