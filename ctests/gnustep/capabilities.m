// The runtime says what it can do, and the collector's functions act as they do with no collector.
//@ abis: gnustep
#include <objc/capabilities.h>
#include <objc/objc-auto.h>

#include "Root.h"

int main(void) {
    CHECK(objc_test_capability(OBJC_CAP_ARC) && objc_test_capability(OBJC_CAP_SMALL_OBJECTS));
    CHECK(!objc_test_capability(OBJC_CAP_GARBAGE_COLLECTION) && !objc_test_capability(OBJC_CAP_TRACING));
    CHECK(!objc_test_capability(OBJC_CAP_TYPE_DEPENDENT_DISPATCH));
    CHECK(!objc_test_capability(-1) && !objc_test_capability(32));

    id object = [Root new], place = nil;
    CHECK(!objc_collectingEnabled());
    CHECK(objc_assign_global(object, &place) == object && objc_read_weak(&place) == object);
    CHECK(!objc_atomicCompareAndSwapPtr(nil, nil, &place) && place == object);
    CHECK(objc_atomicCompareAndSwapPtrBarrier(object, nil, &place) && place == nil);
    CHECK_EQ([object retainCount], 1);
    [object release];
    return 0;
}
