// A compiled chain of 2,000 classes, realized and initialized by one message, on a small stack.
//@ costly
//@ levels: 0
//@ flags: -g0
//@ plugin: small parts/chain.m -DDEPTH=200
//@[linux] plugin: large parts/chain.m -DDEPTH=2000
#include "Root.h"
#include "cost.h"
#include "dynamic.h"
#include "threads.h"

static void use_last(long depth) {
    id object = [objc_getClass("Last") new];
    long ancestors = 0;
    for (Class link = [object superclass]; link != [Root class]; link = class_getSuperclass(link)) ancestors++;
    CHECK_EQ(ancestors, depth);
    [object release];
}

static void open_and_use(long depth) {
    open_plugin(depth == 200 ? "./small.so" : "./large.so");
    pthread_attr_t small_stack;
    pthread_attr_init(&small_stack);
    CHECK_EQ(pthread_attr_setstacksize(&small_stack, 128 * 1024), 0);
    Worker worker = {.job = use_last, .index = depth};
    CHECK_EQ(pthread_create(&worker.thread, &small_stack, worker_main, &worker), 0);
    CHECK_EQ(pthread_join(worker.thread, NULL), 0);
}

int main(void) {
    [[Root new] release];
    check_linear(open_and_use, 2000);
    return 0;
}
