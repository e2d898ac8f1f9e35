// A subclass that only waits for its superclass to finish can be part of a cycle, too.
//@ concurrent
#include "Root.h"
#include "threads.h"

static long begun, ended;

@interface Parent : Root
@end

@interface Child : Parent
@end

@interface Other : Root
@end

static void meet_then_message(const char *name) {
    INCREMENT(begun);
    AWAIT(LOAD(begun) == 2);
    [objc_getClass(name) class];
    INCREMENT(ended);
}

@implementation Parent
+ (void)initialize {
    [Child class];
    meet_then_message("Other");
}
@end

@implementation Child
+ (void)initialize {}
@end

@implementation Other
+ (void)initialize { meet_then_message("Child"); }
@end

static void enter(long index) {
    [objc_getClass(index ? "Parent" : "Other") class];
}

int main(void) {
    in_parallel(2, enter);
    CHECK_EQ(ended, 2);
    return 0;
}
