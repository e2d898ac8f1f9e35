// Code from gcc gets +load in the order of GCC's runtime: down the hierarchy, each class with its categories.
//@ abis: gcc
//@ runtime: shared drop-in preload
//@ same-as-stock
//@ sources: parts/tree.m:-DPART=1 parts/tree.m:-DPART=2 parts/tree.m:-DPART=3 parts/tree.m:-DPART=4
//> Lone
//> Object(Top)
//> Other
//> Base
//> Base(Two)
//> Base(One)
//> Right
//> Left
//> Leaf
//> Child
//> Other(Held)
//> Bystander
//> Late
//> Late(Own)
//> Late(EarlyThree)
//> Late(EarlyOne)
//> Late(EarlyTwo)
//> Sibling
//> Orphan
//> Orphan(Two)
//> Orphan(One)
//> Orphan(Three)
#include <objc/message.h>
#include <objc/runtime.h>

#include "check.h"

static const char *winner(const char *name) {
    id class = (id)objc_getClass(name);
    return ((const char *(*)(id, SEL))objc_msg_lookup(class, @selector(winner)))(class, @selector(winner));
}

int main(void) {
#if TEST_STOCK_HEADERS
    CHECK_STR(winner("Late"), "EarlyTwo");
    CHECK_STR(winner("Base"), "One");
#else
    CHECK_STR(winner("Late"), "Own");
    CHECK_STR(winner("Base"), "Two");
#endif
    CHECK_STR(winner("Orphan"), "Three");
    return 0;
}
