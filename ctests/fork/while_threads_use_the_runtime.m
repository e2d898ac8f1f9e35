// Whatever other threads were doing in the runtime at the fork, the child can use all of it, and start threads.
//@ concurrent
#include <objc/objc-internal.h>
#include <objc/objc-sync.h>

#include "Root.h"
#include "dynamic.h"
#include "parts/child.h"

@interface Shared : Root {
    id value;
}
@property(retain) id value;
@end

@implementation Shared
@synthesize value;
@end

static Shared *shared;
static id shared_weak;
static long names, stopped;

NUMBER_METHOD(seven, 7)

static void use_classes(void) {
    long number = INCREMENT(names);
    Class made = make_numbered_class([Shared class], "Made", number);
    SEL selector = numbered_selector("method", number);
    class_addMethod(made, selector, (IMP)seven, NUMBER_TYPES);
    class_replaceMethod([Shared class], @selector(swizzled), (IMP)seven, NUMBER_TYPES);
    id object = [made new];
    CHECK(send_number(object, selector) == 7 && send_number(object, @selector(swizzled)) == 7);
    [object release];
    objc_disposeClassPair(made);
}

static void use_objects(void) {
    void *pool = objc_autoreleasePoolPush();
    id object = [[Root new] autorelease], weak;
    objc_setAssociatedObject(shared, &shared, object, OBJC_ASSOCIATION_RETAIN);
    CHECK(objc_getAssociatedObject(shared, &shared));
    [shared setValue:object];
    CHECK([shared value]);
    objc_initWeak(&weak, shared);
    CHECK(objc_loadWeak(&weak) == shared && objc_loadWeak(&shared_weak) == shared);
    objc_destroyWeak(&weak);
    @try {
        @synchronized (object) {
            @throw object;
        }
    } @catch (id caught) {
        CHECK(caught == object);
    }
    objc_autoreleasePoolPop(pool);
}

static void ask_about_images(void) {
    CHECK(class_getImageName([Shared class]) && class_getImageName(objc_getClass("Protocol")));
}

enum { BUSY = 4 };
static void (*const activities[BUSY])(void) = {use_objects, use_classes, use_objects, ask_about_images};

static void stay_busy(long index) {
    while (!LOAD(stopped)) activities[index]();
}

static void use_everything(long unused) {
    for (int i = 0; i < 2 * BUSY; i++) activities[i % BUSY]();
}

static void be_the_child(long index) {
    use_everything(0);
    // qemu-user cannot start a thread in the child of a threaded program.
    if (!getenv("TEST_SLOW")) in_parallel(2, use_everything);
}

int main(void) {
    shared = [Shared new];
    objc_initWeak(&shared_weak, shared);
    use_everything(0);
    Worker *workers[BUSY];
    for (long i = 0; i < BUSY; i++) workers[i] = start(stay_busy, i);
    for (long i = 0; i < test_rounds(30); i++) in_child(be_the_child, i);
    STORE(stopped, 1);
    for (long i = 0; i < BUSY; i++) join(workers[i]);
    return 0;
}
