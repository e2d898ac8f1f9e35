// If a variable gets another object while a load is being refused by the old one, the load gives the new one, not nil.
//@ concurrent
#include <objc/objc-internal.h>

#include "Root.h"
#include "threads.h"

static id weak, successor;
static int is_loading, is_replaced;

@interface Dying : Root
@end

@implementation Dying
// The store may have to wait for this load, and then the object lives.
- (BOOL)retainWeakReference {
    STORE(is_loading, 1);
    for (int i = 0; i < 100 && !LOAD(is_replaced); i++) usleep(200);
    return !LOAD(is_replaced) && [self retain];
}
@end

static void replace(long unused) {
    AWAIT(LOAD(is_loading));
    objc_storeWeak(&weak, successor);
    STORE(is_replaced, 1);
}

int main(void) {
    for (int round = 0; round < 4; round++) {
        successor = [Root new];
        objc_storeWeak(&weak, [Dying new]);
        STORE(is_loading, 0);
        STORE(is_replaced, 0);
        Worker *other = start(replace, 0);
        CHECK(objc_loadWeakRetained(&weak) != nil);
        join(other);
    }
    return 0;
}
