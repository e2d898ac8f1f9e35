// A chain of 2,000 classes, initialized by one message to the last, changed at the top, and taken apart.
//@ costly
//@ levels: 2
#include "Root.h"
#include "cost.h"
#include "dynamic.h"

static long initializations;

@interface Top : Root
@end

@implementation Top
+ (void)initialize { initializations++; }
- (long)number { return 1; }
@end

NUMBER_METHOD(two, 2)

static void build_and_use(long depth) {
    Class last = [Top class];
    for (long i = 0; i < depth; i++) last = make_numbered_class(last, "Link", i);
    id object = [last new];
    CHECK_EQ(initializations, depth + 1);
    CHECK_EQ([object number], 1);
    class_replaceMethod([Top class], @selector(number), (IMP)two, NUMBER_TYPES);
    CHECK_EQ([object number], 2);
    [object release];
    while (last != [Top class]) {
        Class parent = class_getSuperclass(last);
        objc_disposeClassPair(last);
        last = parent;
    }
}

int main(void) {
    [[Top new] release];
    check_linear(build_and_use, 2000);
    return 0;
}
