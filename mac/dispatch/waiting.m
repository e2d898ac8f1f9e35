// Groups and semaphores.
#import "wrapping.h"

@interface OS_dispatch_group : OS_dispatch_object <OS_dispatch_group>
@end
@implementation OS_dispatch_group
@end

@interface OS_dispatch_semaphore : OS_dispatch_object <OS_dispatch_semaphore>
@end
@implementation OS_dispatch_semaphore
@end

dispatch_group_t dispatch_group_create(void) { return wrap([OS_dispatch_group class], REAL(dispatch_group_create)()); }
void dispatch_group_enter(dispatch_group_t group) { REAL(dispatch_group_enter)(unwrap(group)); }
void dispatch_group_leave(dispatch_group_t group) { REAL(dispatch_group_leave)(unwrap(group)); }

intptr_t dispatch_group_wait(dispatch_group_t group, dispatch_time_t timeout) {
    return REAL(dispatch_group_wait)(unwrap(group), timeout);
}

dispatch_semaphore_t dispatch_semaphore_create(intptr_t value) {
    return wrap([OS_dispatch_semaphore class], REAL(dispatch_semaphore_create)(value));
}

intptr_t dispatch_semaphore_signal(dispatch_semaphore_t semaphore) { return REAL(dispatch_semaphore_signal)(unwrap(semaphore)); }

intptr_t dispatch_semaphore_wait(dispatch_semaphore_t semaphore, dispatch_time_t timeout) {
    return REAL(dispatch_semaphore_wait)(unwrap(semaphore), timeout);
}
