// What the wrappers share. libdispatch's own objects are called "real" here; a wrapper owns one reference to its real one.
#import <Foundation/NSData.h>
#include <dispatch/dispatch.h>

#pragma GCC visibility push(hidden)

// libdispatch's function of that name. It takes and returns real objects where the declaration has wrappers.
#define REAL(function) \
    ({ \
        static void *found; \
        void *address = __atomic_load_n(&found, __ATOMIC_ACQUIRE); \
        if (!address) __atomic_store_n(&found, address = robjc_dispatch_symbol(#function), __ATOMIC_RELEASE); \
        (__typeof__(&function))address; \
    })

// Takes over a reference. Both map null to null.
id wrap(Class wrapperClass, void *real);
void *unwrap(id wrapper);

// From now on, the main thread's run loop serves the main queue.
void serveMainQueue(void);

// Nil if the descriptor cannot be watched.
dispatch_source_t createFileSource(uintptr_t handle, uintptr_t mask, dispatch_queue_t queue);

#pragma GCC visibility pop

@interface OS_dispatch_object : NSObject <OS_dispatch_object> {
@public
    void *_real;
}
@end

@interface OS_dispatch_source : OS_dispatch_object <OS_dispatch_source>
- (void)robjc_cancel;
- (uintptr_t)robjc_handle;
- (uintptr_t)robjc_mask;
@end

@interface OS_dispatch_data : NSData <OS_dispatch_data> {
@public
    void *_real;
}
@end
