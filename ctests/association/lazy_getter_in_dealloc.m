// An owner's death ends even if each value's -dealloc gives it a new value, and the next object there has none.
//@ no-valgrind: the last value leaks, as in objc4
//@ no-asan: the last value leaks, as in objc4
#include "Root.h"

static char key;
static id owner;
static int made;

@interface Helper : Root
@end

static void make_helper(void) {
    CHECK(++made < 100);
    id helper = [Helper new];
    objc_setAssociatedObject(owner, &key, helper, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [helper release];
}

@implementation Helper
- (void)dealloc {
    make_helper();
    [super dealloc];
}
@end

int main(void) {
    owner = [Root new];
    make_helper();
    [owner release];
    CHECK(made > 1);
    id next = [Root new];
    CHECK(!objc_getAssociatedObject(next, &key));
    [next release];
    return 0;
}
