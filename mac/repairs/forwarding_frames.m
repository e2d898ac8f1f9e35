// Forwarding works while NSMutableData's class methods are themselves forwarded, as a mock of that class has them.
// Foundation makes each forwarded call's frame with +dataWithCapacity:, and so recurses without end.

#import <objc/message.h>

#import "Repair.h"

static IMP (*original)(id, SEL), makeData;
static id dataClass;
static __thread BOOL isPreparing;

static IMP forward(id receiver, SEL selector) {
    if (isPreparing && receiver == dataClass && sel_isEqual(selector, @selector(dataWithCapacity:))) return makeData;
    BOOL wasPreparing = isPreparing;
    isPreparing = YES;
    @try {
        return original(receiver, selector);
    } @finally {
        isPreparing = wasPreparing;
    }
}

LAYERED_REPAIR(forwarding_frames, 1) {
    dataClass = objc_lookUpClass("NSMutableData");
    makeData = method_getImplementation(class_getClassMethod(dataClass, @selector(dataWithCapacity:)));
    original = __objc_msg_forward2;
    if (original) __objc_msg_forward2 = forward;
}
