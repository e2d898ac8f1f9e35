// A +load waits for a thread that opens a plugin. The plugin's +load methods still follow that of their superclass,
// whether that one is yet to begin or is the one that waits.
//@ plugin: derived parts/derived.m
//@ run:
//@ run:
//@ env: BASE_WAITS=1
#include <dlfcn.h>
#include <pthread.h>

#include "parts/base.h"

int base_loads, plugin_loads;

static void *open_plugin(void *unused) {
    CHECK(dlopen("./derived.so", RTLD_NOW));
    return NULL;
}

static void open_on_another_thread(void) {
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, NULL, open_plugin, NULL), 0);
    pthread_join(thread, NULL);
}

@interface Starter : Root
@end

@implementation Starter
+ (void)load {
    if (getenv("BASE_WAITS")) return;
    open_on_another_thread();
    CHECK_EQ(plugin_loads, 2);
}
@end

@implementation Base
+ (void)load {
    if (getenv("BASE_WAITS")) open_on_another_thread();
    base_loads++;
}
@end

int main(void) {
    CHECK_EQ(base_loads, 1);
    CHECK_EQ(plugin_loads, 2);
    return 0;
}
