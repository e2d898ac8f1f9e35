// An alias finds its class by name, and is no class of its own.
//@ abis: gnustep
#include "Root.h"

@interface Real : Root
@end
@implementation Real
@end
@compatibility_alias Compiled Real;

int main(void) {
    int count = objc_getClassList(NULL, 0);
    CHECK(objc_lookUpClass("Compiled") == [Real class]);
    CHECK(alias_getClass("Compiled") == [Real class]);
    CHECK(alias_getClass("Real") == Nil);

    char name[] = "Added";
    CHECK(class_registerAlias_np([Real class], name));
    name[0] = 'X';
    CHECK(objc_getClass("Added") == [Real class]);
    CHECK(class_registerAlias_np([Real class], "Added"));
    CHECK(!class_registerAlias_np([Root class], "Added"));
    CHECK(!class_registerAlias_np([Real class], "Root"));
    CHECK_EQ(objc_getClassList(NULL, 0), count);

    Class made = objc_allocateClassPair([Root class], "Made", 0);
    objc_registerClassPair(made);
    CHECK(class_registerAlias_np(made, "Doomed"));
    objc_disposeClassPair(made);
    CHECK(objc_lookUpClass("Doomed") == Nil);
    return 0;
}
