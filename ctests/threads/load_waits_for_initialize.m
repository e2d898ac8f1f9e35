// A +load, with the loader's lock held, waits for a +initialize on another thread, which still has all of the runtime.
//@ concurrent
//@ plugin: visitor parts/visitor.m -DN=0
#include "dynamic.h"
#include "parts/host.h"
#include "threads.h"

static long initializing, loading, finished;

@implementation Host
+ (long)number { return LOAD(finished); }
+ (void)initialize {
    if (self != [Host class]) return;
    STORE(initializing, 1);
    AWAIT(LOAD(loading));
    let_others_run();
    id object = [make_class([Root class], "Made") new];
    objc_setAssociatedObject(object, @selector(number), object, OBJC_ASSOCIATION_ASSIGN);
    objc_setAssociatedObject(object, &loading, object, OBJC_ASSOCIATION_ASSIGN);
    @try {
        @throw object;
    } @catch (id caught) {
        [caught release];
    }
    free(objc_copyClassList(NULL));
    CHECK(class_getImageName(objc_getClass("Protocol")));
    STORE(finished, 1);
}
@end

void loaded(Class loader) {
    STORE(loading, 1);
    CHECK([Host number]);
}

static void initialize_host(long unused) {
    [Host class];
}

int main(void) {
    Worker *initializer = start(initialize_host, 0);
    AWAIT(LOAD(initializing));
    open_plugin("./visitor.so");
    join(initializer);
    return 0;
}
