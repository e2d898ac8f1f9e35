// Many threads race each class's first message. It is initialized once, and none gets through early.
//@ concurrent
#include "Root.h"
#include "dynamic.h"
#include "threads.h"

enum { THREADS = 8, CLASSES = 200 };

static Class classes[CLASSES];
static long runs[CLASSES], arrivals[CLASSES];

@interface Racer : Root
@end

@implementation Racer
+ (long)runs { return LOAD(runs[class_getVersion(self) - 1]); }
+ (void)initialize {
    if (self == [Racer class]) return;
    long index = class_getVersion(self) - 1;
    [self runs];
    AWAIT(LOAD(arrivals[index]) >= THREADS / 2);
    INCREMENT(runs[index]);
}
@end

static void race(long thread) {
    for (long i = 0; i < test_rounds(CLASSES); i++) {
        INCREMENT(arrivals[i]);
        CHECK_EQ([classes[i] runs], 1);
    }
}

int main(void) {
    for (long i = 0; i < test_rounds(CLASSES); i++) {
        classes[i] = make_numbered_class([Racer class], "Racer", i);
        class_setVersion(classes[i], i + 1);
    }
    in_parallel(THREADS, race);
    return 0;
}
