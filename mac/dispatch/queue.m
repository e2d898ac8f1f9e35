// Queues. A real queue has at most one wrapper at a time, so that queues can be compared with `==`.
#import "wrapping.h"
#import <Foundation/NSMapTable.h>
#import <Foundation/NSString.h>
#include <objc/objc-arc.h>
#include <pthread.h>

@interface OS_dispatch_queue : OS_dispatch_object <OS_dispatch_queue>
@end

@implementation OS_dispatch_queue
- (NSString *)description {
    return [NSString stringWithFormat:@"<%@: %s[%p]>", self.class, dispatch_queue_get_label(self), self];
}
@end

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

// The wrappers of the main queue and the global queues, which live for ever.
static dispatch_queue_t permanentWrapper(void *real) {
    static NSMapTable *wrappers;
    if (!real) return nil;
    serveMainQueue();
    Class wrapperClass = [OS_dispatch_queue class];
    pthread_mutex_lock(&lock);
    if (!wrappers) wrappers = NSCreateMapTable(NSNonOwnedPointerMapKeyCallBacks, NSNonOwnedPointerMapValueCallBacks, 0);
    id wrapper = NSMapGet(wrappers, real);
    if (!wrapper) NSMapInsert(wrappers, real, wrapper = wrap(wrapperClass, real));
    pthread_mutex_unlock(&lock);
    return wrapper;
}

// A created queue keeps a weak reference to its wrapper under this key. It outlives the wrapper while it has work.
static char wrapperKey;

static void destroyWeakReference(void *reference) {
    objc_destroyWeak(reference);
    free(reference);
}

static dispatch_queue_t wrapCreated(void *real) {
    serveMainQueue();
    id wrapper = wrap([OS_dispatch_queue class], real);
    id *reference = malloc(sizeof(id));
    objc_initWeak(reference, wrapper);
    REAL(dispatch_queue_set_specific)(real, &wrapperKey, reference, destroyWeakReference);
    return wrapper;
}

dispatch_queue_t dispatch_queue_create(const char *label, dispatch_queue_attr_t attributes) {
    return wrapCreated(REAL(dispatch_queue_create)(label, attributes));
}

dispatch_queue_t dispatch_queue_create_with_target(const char *label, dispatch_queue_attr_t attributes, dispatch_queue_t target) {
    return wrapCreated(REAL(dispatch_queue_create_with_target)(label, attributes, unwrap(target)));
}

dispatch_queue_t dispatch_get_main_queue(void) {
    static void *known;
    void *queue = __atomic_load_n(&known, __ATOMIC_ACQUIRE);
    if (!queue) __atomic_store_n(&known, queue = permanentWrapper(robjc_dispatch_symbol("_dispatch_main_q")), __ATOMIC_RELEASE);
    return queue;
}

dispatch_queue_t dispatch_get_global_queue(intptr_t priority, uintptr_t flags) {
    return permanentWrapper(REAL(dispatch_get_global_queue)(priority, flags));
}

dispatch_queue_t dispatch_get_current_queue(void) {
    void *real = REAL(dispatch_get_current_queue)();
    id *reference = REAL(dispatch_queue_get_specific)(real, &wrapperKey);
    if (!reference) return permanentWrapper(real);
    // A queue whose last wrapper is gone may not be retained again, so it can get no new one.
    return objc_loadWeak(reference) ?: dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0);
}

dispatch_queue_attr_t dispatch_queue_attr_make_initially_inactive(dispatch_queue_attr_t attributes) {
    return REAL(dispatch_queue_attr_make_initially_inactive)(attributes);
}

dispatch_queue_attr_t dispatch_queue_attr_make_with_autorelease_frequency(dispatch_queue_attr_t attributes,
                                                                          dispatch_autorelease_frequency_t frequency) {
    return REAL(dispatch_queue_attr_make_with_autorelease_frequency)(attributes, frequency);
}

dispatch_queue_attr_t dispatch_queue_attr_make_with_qos_class(dispatch_queue_attr_t attributes, dispatch_qos_class_t qos,
                                                              int priority) {
    return REAL(dispatch_queue_attr_make_with_qos_class)(attributes, qos, priority);
}

const char *dispatch_queue_get_label(dispatch_queue_t queue) { return REAL(dispatch_queue_get_label)(unwrap(queue)); }

dispatch_qos_class_t dispatch_queue_get_qos_class(dispatch_queue_t queue, int *priority) {
    return REAL(dispatch_queue_get_qos_class)(unwrap(queue), priority);
}

void dispatch_queue_set_specific(dispatch_queue_t queue, const void *key, void *context, dispatch_function_t destructor) {
    REAL(dispatch_queue_set_specific)(unwrap(queue), key, context, destructor);
}

void *dispatch_queue_get_specific(dispatch_queue_t queue, const void *key) {
    return REAL(dispatch_queue_get_specific)(unwrap(queue), key);
}

void *dispatch_get_specific(const void *key) { return REAL(dispatch_get_specific)(key); }
void dispatch_assert_queue(dispatch_queue_t queue) { REAL(dispatch_assert_queue)(unwrap(queue)); }
void dispatch_assert_queue_barrier(dispatch_queue_t queue) { REAL(dispatch_assert_queue_barrier)(unwrap(queue)); }
void dispatch_assert_queue_not(dispatch_queue_t queue) { REAL(dispatch_assert_queue_not)(unwrap(queue)); }
