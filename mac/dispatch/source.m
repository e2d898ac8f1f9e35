// Sources of events.
#import "wrapping.h"

@implementation OS_dispatch_source
- (void)robjc_cancel { REAL(dispatch_source_cancel)(_real); }
- (uintptr_t)robjc_handle { return REAL(dispatch_source_get_handle)(_real); }
- (uintptr_t)robjc_mask { return REAL(dispatch_source_get_mask)(_real); }
@end

dispatch_source_t dispatch_source_create(dispatch_source_type_t type, uintptr_t handle, uintptr_t mask, dispatch_queue_t queue) {
    if (type == DISPATCH_SOURCE_TYPE_VNODE) return createFileSource(handle, mask, queue);
    return type ? wrap([OS_dispatch_source class], REAL(dispatch_source_create)(type, handle, mask, unwrap(queue))) : nil;
}

// The block holds the real source without a reference, because the source holds the block.
static void setFunction(void (*setBlock)(dispatch_source_t, dispatch_block_t), dispatch_source_t source, dispatch_function_t handler) {
    void *real = unwrap(source);
    setBlock(source, handler ? ^{ handler(REAL(dispatch_get_context)(real)); } : (dispatch_block_t)NULL);
}

void dispatch_source_set_event_handler_f(dispatch_source_t source, dispatch_function_t handler) {
    setFunction(dispatch_source_set_event_handler, source, handler);
}

void dispatch_source_set_cancel_handler_f(dispatch_source_t source, dispatch_function_t handler) {
    setFunction(dispatch_source_set_cancel_handler, source, handler);
}

void dispatch_source_set_timer(dispatch_source_t source, dispatch_time_t start, uint64_t interval, uint64_t leeway) {
    REAL(dispatch_source_set_timer)(unwrap(source), start, interval, leeway);
}

void dispatch_source_merge_data(dispatch_source_t source, uintptr_t value) { REAL(dispatch_source_merge_data)(unwrap(source), value); }
void dispatch_source_cancel(dispatch_source_t source) { [(OS_dispatch_source *)source robjc_cancel]; }
intptr_t dispatch_source_testcancel(dispatch_source_t source) { return REAL(dispatch_source_testcancel)(unwrap(source)); }
uintptr_t dispatch_source_get_data(dispatch_source_t source) { return REAL(dispatch_source_get_data)(unwrap(source)); }
uintptr_t dispatch_source_get_handle(dispatch_source_t source) { return [(OS_dispatch_source *)source robjc_handle]; }
uintptr_t dispatch_source_get_mask(dispatch_source_t source) { return [(OS_dispatch_source *)source robjc_mask]; }
