/* Grand Central Dispatch, whose objects are Objective-C objects as on a Mac.
 * Each function wraps the one of the same name in libdispatch, which is found when the program starts. */
#ifndef ROBJC_MAC_DISPATCH_DISPATCH_H
#define ROBJC_MAC_DISPATCH_DISPATCH_H
#pragma GCC system_header

#include <Block.h>
#include <fcntl.h>
#include <os/object.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/qos.h>
#include <sys/types.h>
#include <time.h>
#include <unistd.h>

#define DISPATCH_API_VERSION 20180109
#define DISPATCH_ALWAYS_INLINE OS_ALWAYS_INLINE
#define DISPATCH_EXPORT OS_EXPORT
#define DISPATCH_INLINE OS_INLINE
#define DISPATCH_NOESCAPE OS_NOESCAPE
#define DISPATCH_RETURNS_RETAINED OS_OBJECT_RETURNS_RETAINED

/* The wrappers' symbols have other names than the library's. */
#define ROBJC_WRAPS(name) __asm__("robjc_" #name)

OS_OBJECT_DECL(dispatch_object);
OS_OBJECT_DECL_SUBCLASS(dispatch_data, dispatch_object);
OS_OBJECT_DECL_SUBCLASS(dispatch_group, dispatch_object);
OS_OBJECT_DECL_SUBCLASS(dispatch_io, dispatch_object);
OS_OBJECT_DECL_SUBCLASS(dispatch_queue, dispatch_object);
OS_OBJECT_DECL_SUBCLASS(dispatch_semaphore, dispatch_object);
OS_OBJECT_DECL_SUBCLASS(dispatch_source, dispatch_object);
typedef dispatch_queue_t dispatch_queue_concurrent_t, dispatch_queue_global_t, dispatch_queue_main_t, dispatch_queue_serial_t;

typedef void (^dispatch_block_t)(void);
typedef void (*dispatch_function_t)(void *context);

__BEGIN_DECLS

/* The address of a constant of libdispatch. */
void *robjc_dispatch_symbol(const char *name);

/* Objects */
#if OS_OBJECT_USE_OBJC_RETAIN_RELEASE
void dispatch_retain(dispatch_object_t object) __attribute__((__unavailable__("ARC manages dispatch objects")));
void dispatch_release(dispatch_object_t object) __attribute__((__unavailable__("ARC manages dispatch objects")));
#else
void dispatch_retain(dispatch_object_t object) ROBJC_WRAPS(dispatch_retain);
void dispatch_release(dispatch_object_t object) ROBJC_WRAPS(dispatch_release);
#endif
void dispatch_activate(dispatch_object_t object) ROBJC_WRAPS(dispatch_activate);
void dispatch_suspend(dispatch_object_t object) ROBJC_WRAPS(dispatch_suspend);
void dispatch_resume(dispatch_object_t object) ROBJC_WRAPS(dispatch_resume);
void *dispatch_get_context(dispatch_object_t object) ROBJC_WRAPS(dispatch_get_context);
void dispatch_set_context(dispatch_object_t object, void *context) ROBJC_WRAPS(dispatch_set_context);
void dispatch_set_finalizer_f(dispatch_object_t object, dispatch_function_t finalizer)
    ROBJC_WRAPS(dispatch_set_finalizer_f);
void dispatch_set_target_queue(dispatch_object_t object, dispatch_queue_t queue) ROBJC_WRAPS(dispatch_set_target_queue);

/* Time */
typedef uint64_t dispatch_time_t;
#define DISPATCH_TIME_NOW (0ull)
#define DISPATCH_TIME_FOREVER (~0ull)
#define DISPATCH_WALLTIME_NOW dispatch_walltime(NULL, 0)
#define NSEC_PER_SEC 1000000000ull
#define NSEC_PER_MSEC 1000000ull
#define NSEC_PER_USEC 1000ull
#define USEC_PER_SEC 1000000ull
#define MSEC_PER_SEC 1000ull
dispatch_time_t dispatch_time(dispatch_time_t when, int64_t delta) ROBJC_WRAPS(dispatch_time);
dispatch_time_t dispatch_walltime(const struct timespec *when, int64_t delta) ROBJC_WRAPS(dispatch_walltime);

/* Once */
typedef intptr_t dispatch_once_t;
void dispatch_once(dispatch_once_t *predicate, DISPATCH_NOESCAPE dispatch_block_t block) ROBJC_WRAPS(dispatch_once);
void dispatch_once_f(dispatch_once_t *predicate, void *context, dispatch_function_t function) ROBJC_WRAPS(dispatch_once_f);

/* Queues */
typedef struct dispatch_queue_attr_s *dispatch_queue_attr_t;
typedef long dispatch_queue_priority_t;
typedef qos_class_t dispatch_qos_class_t;
typedef unsigned long dispatch_autorelease_frequency_t;
enum { DISPATCH_AUTORELEASE_FREQUENCY_INHERIT, DISPATCH_AUTORELEASE_FREQUENCY_WORK_ITEM, DISPATCH_AUTORELEASE_FREQUENCY_NEVER };
#define DISPATCH_QUEUE_PRIORITY_HIGH 2
#define DISPATCH_QUEUE_PRIORITY_DEFAULT 0
#define DISPATCH_QUEUE_PRIORITY_LOW (-2)
#define DISPATCH_QUEUE_PRIORITY_BACKGROUND INT16_MIN
#define DISPATCH_QUEUE_SERIAL NULL
#define DISPATCH_QUEUE_CONCURRENT ((dispatch_queue_attr_t)robjc_dispatch_symbol("_dispatch_queue_attr_concurrent"))
#define DISPATCH_QUEUE_SERIAL_INACTIVE dispatch_queue_attr_make_initially_inactive(DISPATCH_QUEUE_SERIAL)
#define DISPATCH_QUEUE_CONCURRENT_INACTIVE dispatch_queue_attr_make_initially_inactive(DISPATCH_QUEUE_CONCURRENT)
/* Every asynchronous work item has a pool of its own. */
#define DISPATCH_QUEUE_SERIAL_WITH_AUTORELEASE_POOL DISPATCH_QUEUE_SERIAL
#define DISPATCH_QUEUE_CONCURRENT_WITH_AUTORELEASE_POOL DISPATCH_QUEUE_CONCURRENT
#define DISPATCH_TARGET_QUEUE_DEFAULT NULL
#define DISPATCH_CURRENT_QUEUE_LABEL NULL
#define DISPATCH_APPLY_AUTO NULL
dispatch_queue_attr_t dispatch_queue_attr_make_initially_inactive(dispatch_queue_attr_t attributes)
    ROBJC_WRAPS(dispatch_queue_attr_make_initially_inactive);
dispatch_queue_attr_t dispatch_queue_attr_make_with_autorelease_frequency(dispatch_queue_attr_t attributes,
        dispatch_autorelease_frequency_t frequency) ROBJC_WRAPS(dispatch_queue_attr_make_with_autorelease_frequency);
dispatch_queue_attr_t dispatch_queue_attr_make_with_qos_class(dispatch_queue_attr_t attributes,
        dispatch_qos_class_t qos, int priority) ROBJC_WRAPS(dispatch_queue_attr_make_with_qos_class);
DISPATCH_RETURNS_RETAINED
dispatch_queue_t dispatch_queue_create(const char *label, dispatch_queue_attr_t attributes)
    ROBJC_WRAPS(dispatch_queue_create);
DISPATCH_RETURNS_RETAINED
dispatch_queue_t dispatch_queue_create_with_target(const char *label, dispatch_queue_attr_t attributes,
        dispatch_queue_t target) ROBJC_WRAPS(dispatch_queue_create_with_target);
dispatch_queue_t dispatch_get_main_queue(void) ROBJC_WRAPS(dispatch_get_main_queue);
dispatch_queue_t dispatch_get_global_queue(intptr_t priority, uintptr_t flags) ROBJC_WRAPS(dispatch_get_global_queue);
dispatch_queue_t dispatch_get_current_queue(void) ROBJC_WRAPS(dispatch_get_current_queue);
const char *dispatch_queue_get_label(dispatch_queue_t queue) ROBJC_WRAPS(dispatch_queue_get_label);
dispatch_qos_class_t dispatch_queue_get_qos_class(dispatch_queue_t queue, int *priority)
    ROBJC_WRAPS(dispatch_queue_get_qos_class);
void dispatch_queue_set_specific(dispatch_queue_t queue, const void *key, void *context, dispatch_function_t destructor)
    ROBJC_WRAPS(dispatch_queue_set_specific);
void *dispatch_queue_get_specific(dispatch_queue_t queue, const void *key) ROBJC_WRAPS(dispatch_queue_get_specific);
void *dispatch_get_specific(const void *key) ROBJC_WRAPS(dispatch_get_specific);
void dispatch_assert_queue(dispatch_queue_t queue) ROBJC_WRAPS(dispatch_assert_queue);
void dispatch_assert_queue_barrier(dispatch_queue_t queue) ROBJC_WRAPS(dispatch_assert_queue_barrier);
void dispatch_assert_queue_not(dispatch_queue_t queue) ROBJC_WRAPS(dispatch_assert_queue_not);
#define dispatch_assert_queue_debug dispatch_assert_queue
#define dispatch_assert_queue_not_debug dispatch_assert_queue_not
OS_NORETURN void dispatch_main(void) ROBJC_WRAPS(dispatch_main);

/* Work */
void dispatch_async(dispatch_queue_t queue, dispatch_block_t block) ROBJC_WRAPS(dispatch_async);
void dispatch_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work) ROBJC_WRAPS(dispatch_async_f);
void dispatch_async_and_wait(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block)
    ROBJC_WRAPS(dispatch_async_and_wait);
void dispatch_sync(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block) ROBJC_WRAPS(dispatch_sync);
void dispatch_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work) ROBJC_WRAPS(dispatch_sync_f);
void dispatch_barrier_async(dispatch_queue_t queue, dispatch_block_t block) ROBJC_WRAPS(dispatch_barrier_async);
void dispatch_barrier_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work)
    ROBJC_WRAPS(dispatch_barrier_async_f);
void dispatch_barrier_sync(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block)
    ROBJC_WRAPS(dispatch_barrier_sync);
void dispatch_barrier_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work)
    ROBJC_WRAPS(dispatch_barrier_sync_f);
void dispatch_after(dispatch_time_t when, dispatch_queue_t queue, dispatch_block_t block) ROBJC_WRAPS(dispatch_after);
void dispatch_after_f(dispatch_time_t when, dispatch_queue_t queue, void *context, dispatch_function_t work)
    ROBJC_WRAPS(dispatch_after_f);
void dispatch_apply(size_t count, dispatch_queue_t queue, DISPATCH_NOESCAPE void (^block)(size_t))
    ROBJC_WRAPS(dispatch_apply);
void dispatch_apply_f(size_t count, dispatch_queue_t queue, void *context, void (*work)(void *, size_t))
    ROBJC_WRAPS(dispatch_apply_f);

/* Blocks that can be cancelled and awaited */
typedef unsigned long dispatch_block_flags_t;
enum {
    DISPATCH_BLOCK_BARRIER = 0x1,
    DISPATCH_BLOCK_DETACHED = 0x2,
    DISPATCH_BLOCK_ASSIGN_CURRENT = 0x4,
    DISPATCH_BLOCK_NO_QOS_CLASS = 0x8,
    DISPATCH_BLOCK_INHERIT_QOS_CLASS = 0x10,
    DISPATCH_BLOCK_ENFORCE_QOS_CLASS = 0x20
};
DISPATCH_RETURNS_RETAINED
dispatch_block_t dispatch_block_create(dispatch_block_flags_t flags, dispatch_block_t block)
    ROBJC_WRAPS(dispatch_block_create);
DISPATCH_RETURNS_RETAINED
dispatch_block_t dispatch_block_create_with_qos_class(dispatch_block_flags_t flags, dispatch_qos_class_t qos,
        int priority, dispatch_block_t block) ROBJC_WRAPS(dispatch_block_create_with_qos_class);
void dispatch_block_perform(dispatch_block_flags_t flags, DISPATCH_NOESCAPE dispatch_block_t block)
    ROBJC_WRAPS(dispatch_block_perform);
void dispatch_block_cancel(dispatch_block_t block) ROBJC_WRAPS(dispatch_block_cancel);
intptr_t dispatch_block_testcancel(dispatch_block_t block) ROBJC_WRAPS(dispatch_block_testcancel);
intptr_t dispatch_block_wait(dispatch_block_t block, dispatch_time_t timeout) ROBJC_WRAPS(dispatch_block_wait);
void dispatch_block_notify(dispatch_block_t block, dispatch_queue_t queue, dispatch_block_t notification)
    ROBJC_WRAPS(dispatch_block_notify);

/* Groups and semaphores */
DISPATCH_RETURNS_RETAINED
dispatch_group_t dispatch_group_create(void) ROBJC_WRAPS(dispatch_group_create);
void dispatch_group_enter(dispatch_group_t group) ROBJC_WRAPS(dispatch_group_enter);
void dispatch_group_leave(dispatch_group_t group) ROBJC_WRAPS(dispatch_group_leave);
intptr_t dispatch_group_wait(dispatch_group_t group, dispatch_time_t timeout) ROBJC_WRAPS(dispatch_group_wait);
void dispatch_group_async(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block)
    ROBJC_WRAPS(dispatch_group_async);
void dispatch_group_async_f(dispatch_group_t group, dispatch_queue_t queue, void *context, dispatch_function_t work)
    ROBJC_WRAPS(dispatch_group_async_f);
void dispatch_group_notify(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block)
    ROBJC_WRAPS(dispatch_group_notify);
void dispatch_group_notify_f(dispatch_group_t group, dispatch_queue_t queue, void *context, dispatch_function_t work)
    ROBJC_WRAPS(dispatch_group_notify_f);
DISPATCH_RETURNS_RETAINED
dispatch_semaphore_t dispatch_semaphore_create(intptr_t value) ROBJC_WRAPS(dispatch_semaphore_create);
intptr_t dispatch_semaphore_signal(dispatch_semaphore_t semaphore) ROBJC_WRAPS(dispatch_semaphore_signal);
intptr_t dispatch_semaphore_wait(dispatch_semaphore_t semaphore, dispatch_time_t timeout)
    ROBJC_WRAPS(dispatch_semaphore_wait);

/* Sources. Creating one of a type that Linux lacks gives null. */
typedef const struct dispatch_source_type_s *dispatch_source_type_t;
#define ROBJC_SOURCE_TYPE(name) ((dispatch_source_type_t)robjc_dispatch_symbol("_dispatch_source_type_" #name))
#define DISPATCH_SOURCE_TYPE_DATA_ADD ROBJC_SOURCE_TYPE(data_add)
#define DISPATCH_SOURCE_TYPE_DATA_OR ROBJC_SOURCE_TYPE(data_or)
#define DISPATCH_SOURCE_TYPE_DATA_REPLACE ROBJC_SOURCE_TYPE(data_replace)
#define DISPATCH_SOURCE_TYPE_READ ROBJC_SOURCE_TYPE(read)
#define DISPATCH_SOURCE_TYPE_SIGNAL ROBJC_SOURCE_TYPE(signal)
#define DISPATCH_SOURCE_TYPE_TIMER ROBJC_SOURCE_TYPE(timer)
#define DISPATCH_SOURCE_TYPE_WRITE ROBJC_SOURCE_TYPE(write)
#define DISPATCH_SOURCE_TYPE_VNODE ((dispatch_source_type_t)1)
#define DISPATCH_SOURCE_TYPE_MEMORYPRESSURE ((dispatch_source_type_t)0)
#define DISPATCH_TIMER_STRICT 0x1
#define DISPATCH_MEMORYPRESSURE_NORMAL 0x1
#define DISPATCH_MEMORYPRESSURE_WARN 0x2
#define DISPATCH_MEMORYPRESSURE_CRITICAL 0x4
#define DISPATCH_VNODE_DELETE 0x1
#define DISPATCH_VNODE_WRITE 0x2
#define DISPATCH_VNODE_EXTEND 0x4
#define DISPATCH_VNODE_ATTRIB 0x8
#define DISPATCH_VNODE_LINK 0x10
#define DISPATCH_VNODE_RENAME 0x20
#define DISPATCH_VNODE_REVOKE 0x40
/* How Darwin opens a file only to watch it. */
#define O_EVTONLY 0
DISPATCH_RETURNS_RETAINED
dispatch_source_t dispatch_source_create(dispatch_source_type_t type, uintptr_t handle, uintptr_t mask,
                                         dispatch_queue_t queue) ROBJC_WRAPS(dispatch_source_create);
void dispatch_source_set_event_handler(dispatch_source_t source, dispatch_block_t handler)
    ROBJC_WRAPS(dispatch_source_set_event_handler);
void dispatch_source_set_event_handler_f(dispatch_source_t source, dispatch_function_t handler)
    ROBJC_WRAPS(dispatch_source_set_event_handler_f);
void dispatch_source_set_cancel_handler(dispatch_source_t source, dispatch_block_t handler)
    ROBJC_WRAPS(dispatch_source_set_cancel_handler);
void dispatch_source_set_cancel_handler_f(dispatch_source_t source, dispatch_function_t handler)
    ROBJC_WRAPS(dispatch_source_set_cancel_handler_f);
void dispatch_source_set_registration_handler(dispatch_source_t source, dispatch_block_t handler)
    ROBJC_WRAPS(dispatch_source_set_registration_handler);
void dispatch_source_set_timer(dispatch_source_t source, dispatch_time_t start, uint64_t interval, uint64_t leeway)
    ROBJC_WRAPS(dispatch_source_set_timer);
void dispatch_source_merge_data(dispatch_source_t source, uintptr_t value) ROBJC_WRAPS(dispatch_source_merge_data);
void dispatch_source_cancel(dispatch_source_t source) ROBJC_WRAPS(dispatch_source_cancel);
intptr_t dispatch_source_testcancel(dispatch_source_t source) ROBJC_WRAPS(dispatch_source_testcancel);
uintptr_t dispatch_source_get_data(dispatch_source_t source) ROBJC_WRAPS(dispatch_source_get_data);
uintptr_t dispatch_source_get_handle(dispatch_source_t source) ROBJC_WRAPS(dispatch_source_get_handle);
uintptr_t dispatch_source_get_mask(dispatch_source_t source) ROBJC_WRAPS(dispatch_source_get_mask);

/* Data, which is also an NSData */
#define ROBJC_DATA_DESTRUCTOR(name) (*(const __unsafe_unretained dispatch_block_t *)robjc_dispatch_symbol("_dispatch_data_destructor_" #name))
#define DISPATCH_DATA_DESTRUCTOR_DEFAULT NULL
#define DISPATCH_DATA_DESTRUCTOR_FREE ROBJC_DATA_DESTRUCTOR(free)
#define DISPATCH_DATA_DESTRUCTOR_MUNMAP ROBJC_DATA_DESTRUCTOR(munmap)
#define dispatch_data_empty robjc_dispatch_data_empty()
typedef bool (^dispatch_data_applier_t)(dispatch_data_t region, size_t offset, const void *buffer, size_t size);
dispatch_data_t robjc_dispatch_data_empty(void);
DISPATCH_RETURNS_RETAINED
dispatch_data_t dispatch_data_create(const void *buffer, size_t size, dispatch_queue_t queue, dispatch_block_t destructor)
    ROBJC_WRAPS(dispatch_data_create);
DISPATCH_RETURNS_RETAINED
dispatch_data_t dispatch_data_create_concat(dispatch_data_t first, dispatch_data_t second)
    ROBJC_WRAPS(dispatch_data_create_concat);
DISPATCH_RETURNS_RETAINED
dispatch_data_t dispatch_data_create_map(dispatch_data_t data, const void **buffer, size_t *size)
    ROBJC_WRAPS(dispatch_data_create_map);
DISPATCH_RETURNS_RETAINED
dispatch_data_t dispatch_data_create_subrange(dispatch_data_t data, size_t offset, size_t length)
    ROBJC_WRAPS(dispatch_data_create_subrange);
size_t dispatch_data_get_size(dispatch_data_t data) ROBJC_WRAPS(dispatch_data_get_size);
bool dispatch_data_apply(dispatch_data_t data, DISPATCH_NOESCAPE dispatch_data_applier_t applier)
    ROBJC_WRAPS(dispatch_data_apply);

/* Input and output */
typedef int dispatch_fd_t;
typedef unsigned long dispatch_io_type_t, dispatch_io_close_flags_t;
typedef void (^dispatch_io_handler_t)(bool done, dispatch_data_t data, int error);
#define DISPATCH_IO_STREAM 0
#define DISPATCH_IO_RANDOM 1
#define DISPATCH_IO_STOP 0x1
void dispatch_read(dispatch_fd_t file, size_t length, dispatch_queue_t queue, void (^handler)(dispatch_data_t, int))
    ROBJC_WRAPS(dispatch_read);
void dispatch_write(dispatch_fd_t file, dispatch_data_t data, dispatch_queue_t queue, void (^handler)(dispatch_data_t, int))
    ROBJC_WRAPS(dispatch_write);
DISPATCH_RETURNS_RETAINED
dispatch_io_t dispatch_io_create(dispatch_io_type_t type, dispatch_fd_t file, dispatch_queue_t queue, void (^cleanup)(int))
    ROBJC_WRAPS(dispatch_io_create);
DISPATCH_RETURNS_RETAINED
dispatch_io_t dispatch_io_create_with_path(dispatch_io_type_t type, const char *path, int flags, mode_t mode,
                                           dispatch_queue_t queue, void (^cleanup)(int))
    ROBJC_WRAPS(dispatch_io_create_with_path);
void dispatch_io_read(dispatch_io_t channel, off_t offset, size_t length, dispatch_queue_t queue,
                      dispatch_io_handler_t handler) ROBJC_WRAPS(dispatch_io_read);
void dispatch_io_write(dispatch_io_t channel, off_t offset, dispatch_data_t data, dispatch_queue_t queue,
                       dispatch_io_handler_t handler) ROBJC_WRAPS(dispatch_io_write);
void dispatch_io_barrier(dispatch_io_t channel, dispatch_block_t barrier) ROBJC_WRAPS(dispatch_io_barrier);
void dispatch_io_close(dispatch_io_t channel, dispatch_io_close_flags_t flags) ROBJC_WRAPS(dispatch_io_close);
void dispatch_io_set_high_water(dispatch_io_t channel, size_t bytes) ROBJC_WRAPS(dispatch_io_set_high_water);
void dispatch_io_set_low_water(dispatch_io_t channel, size_t bytes) ROBJC_WRAPS(dispatch_io_set_low_water);

__END_DECLS

#endif
