// Of two categories in one file the last wins, but in a program linked with GCC's library the first, as it does there.
//@ abis: gcc
//@ runtime: shared drop-in preload
#include <objc/Object.h>

#include "check.h"

@interface Object (First)
+ (const char *)winner;
@end

@implementation Object (First)
+ (const char *)winner { return "first"; }
@end

@implementation Object (Last)
+ (const char *)winner { return "last"; }
@end

int main(void) {
#if TEST_STOCK_HEADERS
    CHECK_STR([Object winner], "first");
#else
    CHECK_STR([Object winner], "last");
#endif
    return 0;
}
