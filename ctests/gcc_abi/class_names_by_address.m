// A name is remembered by its address only where neither the text nor the class can change.
//@ abis: gcc gcc-clang gnustep1
#include "parts/reused_name.h"

static char writable[] = "First";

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
