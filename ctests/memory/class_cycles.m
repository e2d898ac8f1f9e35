// Memory stays flat while a class is made, extended, used and disposed of 100,000 times.
//@ costly
//@ levels: 2
#include "Root.h"
#include "cost.h"
#include "dynamic.h"

@protocol Marker
@end

NUMBER_METHOD(seven, 7)

static void cycle(long round) {
    char name[32];
    snprintf(name, sizeof name, "Made%ld", round);
    Class made = objc_allocateClassPair([Root class], name, 0);
    class_addMethod(made, @selector(number), (IMP)seven, NUMBER_TYPES);
    if (round % 10 == 0) {
        class_addIvar(made, name, sizeof(long), 3, "q");
        class_addMethod(object_getClass((id)made), @selector(number), (IMP)seven, NUMBER_TYPES);
        class_addProperty(made, name, &(objc_property_attribute_t){"T", "q"}, 1);
        class_replaceProperty(made, name, &(objc_property_attribute_t){"T", "i"}, 1);
        class_addProtocol(made, @protocol(Marker));
    }
    objc_registerClassPair(made);
    id object = [made new];
    CHECK_EQ(send_number(object, @selector(number)), 7);
    [object release];
    objc_disposeClassPair(made);
}

int main(void) {
#if TEST_ABI_MAC // Beside Foundation's classes, the table of names grows once.
    check_flat(cycle, 100000, 49152);
#else
    check_flat(cycle, 100000, 16384);
#endif
    return 0;
}
