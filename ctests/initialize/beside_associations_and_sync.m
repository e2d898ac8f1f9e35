// First messages, first associations and first @synchronized share no lock that could stop each other.
//@ concurrent
#include "Root.h"
#include "dynamic.h"
#include "threads.h"

enum { CLASSES = 500 };

static Class classes[CLASSES];
static long runs;

static void use_fresh_object(Class kind) {
    static char key;
    id object = [kind new], value = [Root new];
    @synchronized (object) {
        objc_setAssociatedObject(object, &key, value, OBJC_ASSOCIATION_RETAIN);
    }
    CHECK_EQ([value retainCount], 2);
    [object release];
    CHECK_EQ([value retainCount], 1);
    [value release];
}

@interface Busy : Root
@end

@implementation Busy
+ (void)initialize {
    INCREMENT(runs);
    use_fresh_object(self);
}
@end

static void work(long thread) {
    long count = test_rounds(CLASSES);
    for (long i = 0; i < count; i++) use_fresh_object(thread % 2 ? [Root class] : classes[thread % 4 ? i : count - 1 - i]);
}

int main(void) {
    for (long i = 0; i < test_rounds(CLASSES); i++) classes[i] = make_numbered_class([Busy class], "Busy", i);
    in_parallel(8, work);
    CHECK_EQ(runs, test_rounds(CLASSES) + 1);
    return 0;
}
