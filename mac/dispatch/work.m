// Submits work. Asynchronous work gets an autorelease pool; synchronous work uses its caller's, as on a Mac.
#import "wrapping.h"
#include <Block_private.h>
#include <pthread.h>

// libdispatch knows the blocks of dispatch_block_create by their function, so they cannot be wrapped. They hold a pool.
static bool isWorkItem(dispatch_block_t block) {
    static void **known;
    void **invoke = __atomic_load_n(&known, __ATOMIC_RELAXED);
    if (!invoke) __atomic_store_n(&known, invoke = robjc_dispatch_symbol("_dispatch_block_special_invoke"), __ATOMIC_RELAXED);
    return (void *)((struct Block_layout *)block)->invoke == *invoke;
}

// Calls libdispatch's `function` with the arguments, and then a block that runs `block` in a pool. It copies that block.
#define SUBMIT(function, block, ...) \
    REAL(function)(__VA_ARGS__, !block || isWorkItem(block) ? block : ^{ @autoreleasepool { block(); } })

void dispatch_async(dispatch_queue_t queue, dispatch_block_t block) { SUBMIT(dispatch_async, block, unwrap(queue)); }

void dispatch_barrier_async(dispatch_queue_t queue, dispatch_block_t block) {
    SUBMIT(dispatch_barrier_async, block, unwrap(queue));
}

void dispatch_after(dispatch_time_t when, dispatch_queue_t queue, dispatch_block_t block) {
    SUBMIT(dispatch_after, block, when, unwrap(queue));
}

void dispatch_group_async(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block) {
    SUBMIT(dispatch_group_async, block, unwrap(group), unwrap(queue));
}

void dispatch_group_notify(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block) {
    SUBMIT(dispatch_group_notify, block, unwrap(group), unwrap(queue));
}

void dispatch_block_notify(dispatch_block_t block, dispatch_queue_t queue, dispatch_block_t notification) {
    SUBMIT(dispatch_block_notify, notification, block, unwrap(queue));
}

void dispatch_io_barrier(dispatch_io_t channel, dispatch_block_t barrier) { SUBMIT(dispatch_io_barrier, barrier, unwrap(channel)); }

void dispatch_source_set_event_handler(dispatch_source_t source, dispatch_block_t handler) {
    SUBMIT(dispatch_source_set_event_handler, handler, unwrap(source));
}

void dispatch_source_set_cancel_handler(dispatch_source_t source, dispatch_block_t handler) {
    SUBMIT(dispatch_source_set_cancel_handler, handler, unwrap(source));
}

void dispatch_source_set_registration_handler(dispatch_source_t source, dispatch_block_t handler) {
    SUBMIT(dispatch_source_set_registration_handler, handler, unwrap(source));
}

void dispatch_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
    dispatch_async(queue, ^{ work(context); });
}

void dispatch_barrier_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
    dispatch_barrier_async(queue, ^{ work(context); });
}

void dispatch_after_f(dispatch_time_t when, dispatch_queue_t queue, void *context, dispatch_function_t work) {
    dispatch_after(when, queue, ^{ work(context); });
}

void dispatch_group_async_f(dispatch_group_t group, dispatch_queue_t queue, void *context, dispatch_function_t work) {
    dispatch_group_async(group, queue, ^{ work(context); });
}

void dispatch_group_notify_f(dispatch_group_t group, dispatch_queue_t queue, void *context, dispatch_function_t work) {
    dispatch_group_notify(group, queue, ^{ work(context); });
}

void dispatch_sync(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block) { REAL(dispatch_sync)(unwrap(queue), block); }

void dispatch_barrier_sync(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block) {
    REAL(dispatch_barrier_sync)(unwrap(queue), block);
}

void dispatch_async_and_wait(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block) {
    REAL(dispatch_async_and_wait)(unwrap(queue), block);
}

void dispatch_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
    REAL(dispatch_sync_f)(unwrap(queue), context, work);
}

void dispatch_barrier_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
    REAL(dispatch_barrier_sync_f)(unwrap(queue), context, work);
}

void dispatch_apply(size_t count, dispatch_queue_t queue, DISPATCH_NOESCAPE void (^block)(size_t)) {
    pthread_t caller = pthread_self();
    REAL(dispatch_apply)(count, unwrap(queue), ^(size_t index) {
        if (pthread_equal(caller, pthread_self())) return block(index);
        @autoreleasepool {
            block(index);
        }
    });
}

void dispatch_apply_f(size_t count, dispatch_queue_t queue, void *context, void (*work)(void *, size_t)) {
    dispatch_apply(count, queue, ^(size_t index) { work(context, index); });
}

dispatch_block_t dispatch_block_create(dispatch_block_flags_t flags, dispatch_block_t block) {
    return SUBMIT(dispatch_block_create, block, flags);
}

dispatch_block_t dispatch_block_create_with_qos_class(dispatch_block_flags_t flags, dispatch_qos_class_t qos, int priority,
                                                      dispatch_block_t block) {
    return SUBMIT(dispatch_block_create_with_qos_class, block, flags, qos, priority);
}

void dispatch_block_perform(dispatch_block_flags_t flags, DISPATCH_NOESCAPE dispatch_block_t block) {
    REAL(dispatch_block_perform)(flags, block);
}

void dispatch_block_cancel(dispatch_block_t block) { REAL(dispatch_block_cancel)(block); }
intptr_t dispatch_block_testcancel(dispatch_block_t block) { return REAL(dispatch_block_testcancel)(block); }
intptr_t dispatch_block_wait(dispatch_block_t block, dispatch_time_t timeout) { return REAL(dispatch_block_wait)(block, timeout); }

// No header has this function, so programs declare it themselves, under its own name.
uint64_t dispatch_benchmark(size_t count, dispatch_block_t block) { return REAL(dispatch_benchmark)(count, block); }
