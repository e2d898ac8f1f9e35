// libdispatch's objects are ARC's, its work items drain a pool, and the main thread serves the main queue.
//@ abis: mac
//@ needs: arc foundation
//@ no-tsan: it cannot see the atomic operations of libdispatch
//@ run:
//> from the run loop
//> from dispatch_main
//@ run: missing
//@ env: ROBJC_LIBDISPATCH=/nonexistent/libdispatch.so
//@ exit: 127
//@ stderr: ^robjc: this program needs libdispatch .*install libdispatch-dev, or run: micromamba create
#import <Foundation/Foundation.h>

#include "check.h"

@interface Worker : NSObject
@property dispatch_queue_t queue;
@property dispatch_group_t group;
@end

@implementation Worker
@end

static void finalize(void *semaphore) { dispatch_semaphore_signal((__bridge dispatch_semaphore_t)semaphore); }

static void ownership(void) {
    dispatch_semaphore_t finalized = dispatch_semaphore_create(0);
    __weak id weakQueue;
    @autoreleasepool {
        Worker *worker = [Worker new];
        weakQueue = worker.queue = dispatch_queue_create("worker", DISPATCH_QUEUE_SERIAL);
        worker.group = dispatch_group_create();
        dispatch_set_context(worker.queue, (__bridge void *)finalized);
        dispatch_set_finalizer_f(worker.queue, finalize);

        __block __weak id leftOver;
        dispatch_group_async(worker.group, worker.queue, ^{
            __autoreleasing id object = [NSObject new];
            leftOver = object;
            CHECK(dispatch_get_current_queue() == weakQueue);
        });
        CHECK_EQ(dispatch_group_wait(worker.group, DISPATCH_TIME_FOREVER), 0);
        CHECK(leftOver == nil);
        CHECK([@[worker.queue].description containsString:@"worker"]);
    }
    CHECK(weakQueue == nil);
    dispatch_semaphore_wait(finalized, DISPATCH_TIME_FOREVER);
}

static void work(void) {
    dispatch_queue_t queue = dispatch_queue_create("many", DISPATCH_QUEUE_CONCURRENT);
    __block _Atomic int sum = 0;
    dispatch_apply(4, queue, ^(size_t index) { sum += (int)index; });
    dispatch_block_t cancelled = dispatch_block_create(0, ^{ sum = -1; });
    dispatch_block_cancel(cancelled);
    dispatch_async(queue, cancelled);
    dispatch_barrier_sync(queue, ^{ CHECK_EQ(sum, 6); });

    dispatch_semaphore_t done = dispatch_semaphore_create(0);
    dispatch_source_t timer = dispatch_source_create(DISPATCH_SOURCE_TYPE_TIMER, 0, 0, queue);
    dispatch_source_set_timer(timer, dispatch_time(DISPATCH_TIME_NOW, NSEC_PER_MSEC), DISPATCH_TIME_FOREVER, 0);
    dispatch_source_set_event_handler(timer, ^{ dispatch_source_cancel(timer); });
    dispatch_source_set_cancel_handler(timer, ^{ dispatch_semaphore_signal(done); });
    dispatch_resume(timer);
    dispatch_semaphore_wait(done, DISPATCH_TIME_FOREVER);

    int ends[2];
    CHECK_EQ(pipe(ends), 0);
    dispatch_data_t half = dispatch_data_create(strdup("ab"), 2, NULL, DISPATCH_DATA_DESTRUCTOR_FREE);
    dispatch_write(ends[1], dispatch_data_create_concat(half, half), queue, ^(dispatch_data_t rest, int error) { CHECK(!rest && !error); });
    dispatch_read(ends[0], 4, queue, ^(dispatch_data_t data, int error) {
        CHECK([(NSData *)data isEqual:[NSData dataWithBytes:"abab" length:4]]);
        dispatch_semaphore_signal(done);
    });
    dispatch_semaphore_wait(done, DISPATCH_TIME_FOREVER);
}

int main(void) {
    // The first use is on another thread, while this one is not yet in its run loop.
    __block BOOL ran = NO;
    [NSThread detachNewThreadWithBlock:^{
        dispatch_async(dispatch_get_main_queue(), ^{ ran = NSThread.isMainThread; });
    }];
    @autoreleasepool {
        while (!ran) [NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
    }
    puts("from the run loop");

    ownership();
    @autoreleasepool {
        work();
    }
    dispatch_after(dispatch_time(DISPATCH_TIME_NOW, NSEC_PER_MSEC), dispatch_get_main_queue(), ^{
        CHECK(NSThread.isMainThread);
        puts("from dispatch_main");
        exit(0);
    });
    dispatch_main();
}
