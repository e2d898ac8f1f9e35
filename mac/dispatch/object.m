// The wrappers' base class, and the functions that take any dispatch object or none.
#import "wrapping.h"

@implementation OS_dispatch_object
- (void)dealloc {
    REAL(dispatch_release)(_real);
    [super dealloc];
}

- (void *)robjc_real { return _real; }
@end

id wrap(Class wrapperClass, void *real) {
    if (!real) return nil;
    OS_dispatch_object *wrapper = [wrapperClass new];
    wrapper->_real = real;
    return wrapper;
}

// A message, because data has another superclass.
void *unwrap(id wrapper) { return [wrapper robjc_real]; }

void dispatch_retain(dispatch_object_t object) { [object retain]; }
void dispatch_release(dispatch_object_t object) { [object release]; }
void dispatch_activate(dispatch_object_t object) { REAL(dispatch_activate)(unwrap(object)); }
void dispatch_suspend(dispatch_object_t object) { REAL(dispatch_suspend)(unwrap(object)); }
void dispatch_resume(dispatch_object_t object) { REAL(dispatch_resume)(unwrap(object)); }
void *dispatch_get_context(dispatch_object_t object) { return REAL(dispatch_get_context)(unwrap(object)); }
void dispatch_set_context(dispatch_object_t object, void *context) { REAL(dispatch_set_context)(unwrap(object), context); }

void dispatch_set_finalizer_f(dispatch_object_t object, dispatch_function_t finalizer) {
    REAL(dispatch_set_finalizer_f)(unwrap(object), finalizer);
}

void dispatch_set_target_queue(dispatch_object_t object, dispatch_queue_t queue) {
    REAL(dispatch_set_target_queue)(unwrap(object), unwrap(queue));
}

dispatch_time_t dispatch_time(dispatch_time_t when, int64_t delta) { return REAL(dispatch_time)(when, delta); }
dispatch_time_t dispatch_walltime(const struct timespec *when, int64_t delta) { return REAL(dispatch_walltime)(when, delta); }

void dispatch_once(dispatch_once_t *predicate, DISPATCH_NOESCAPE dispatch_block_t block) { REAL(dispatch_once)(predicate, block); }

void dispatch_once_f(dispatch_once_t *predicate, void *context, dispatch_function_t function) {
    REAL(dispatch_once_f)(predicate, context, function);
}
