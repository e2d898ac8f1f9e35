// A class's +load and each category's run once, the class's first. A subclass does not inherit one.
//> class
//> category
//> category
//> main
#include "Root.h"

@interface Loader : Root
@end

@implementation Loader
+ (void)load {
    CHECK_STR(class_getName(self), "Loader");
    CHECK_STR(sel_getName(_cmd), "load");
    puts("class");
}
@end

static int loads[2];

#define CATEGORY(name, index) \
    @interface Loader (name) @end @implementation Loader (name) + (void)load { loads[index]++; puts("category"); } @end

CATEGORY(First, 0)
CATEGORY(Second, 1)

@interface Heir : Loader
@end

@implementation Heir
@end

int main(void) {
    [Heir class];
    CHECK(loads[0] == 1 && loads[1] == 1);
    puts("main");
    return 0;
}
