// Threads open plugins, whose +load sends messages, while others initialize classes, send, and ask about images.
//@ concurrent
//@ plugin: 0 parts/visitor.m -DN=0
//@ plugin: 1 parts/visitor.m -DN=1
//@ plugin: 2 parts/visitor.m -DN=2
//@ plugin: 3 parts/visitor.m -DN=3
#include "dynamic.h"
#include "parts/host.h"
#include "threads.h"

enum { PLUGINS = 4, USERS = 2 };

static long loads, opened, uses;

@implementation Host
+ (void)initialize { usleep(50); }
+ (long)number { return -1; }
@end

// The loader's lock is held here, so the other threads can only go on if the runtime does not take it.
void loaded(Class loader) {
    [loader number];
    long seen = LOAD(uses);
    AWAIT(LOAD(uses) > seen + 3 * USERS);
    INCREMENT(loads);
}

static void open_one(long n) {
    char path[32];
    snprintf(path, sizeof path, "./%ld.so", n);
    open_plugin(path);
    CHECK_EQ(send_number((id)[Host class], numbered_selector("visitor", n)), n);
    INCREMENT(opened);
}

static void use_until_all_are_open(long index) {
    for (long round = 0; LOAD(opened) < PLUGINS; round++) {
        Class made = make_numbered_class([Host class], "User", index);
        CHECK_EQ([made number], -1);
        CHECK(class_getImageName([Host class]));
        free(objc_copyImageNames(NULL));
        objc_disposeClassPair(made);

        char name[32];
        snprintf(name, sizeof name, "Visitor%ld", round % PLUGINS);
        Class visitor = objc_lookUpClass(name);
        if (visitor) CHECK_EQ([visitor number], round % PLUGINS);
        INCREMENT(uses);
    }
}

static void work(long index) {
    if (index < PLUGINS) open_one(index);
    else use_until_all_are_open(index);
}

int main(void) {
    in_parallel(PLUGINS + USERS, work);
    CHECK_EQ(loads, 2 * PLUGINS);
    return 0;
}
