// protocol_copyPropertyList2 tells a protocol's instance properties from its class properties.
//@ abis: apple gnustep
#include "Root.h"

@protocol Counted
@property int each;
@property(class) int total;
@end

static void check_only(BOOL is_instance, const char *name) {
    unsigned count;
    objc_property_t *list = protocol_copyPropertyList2(@protocol(Counted), &count, YES, is_instance);
    CHECK_EQ(count, 1);
    CHECK_STR(property_getName(list[0]), name);
    CHECK(list[1] == NULL);
    free(list);
}

int main(void) {
    check_only(YES, "each");
    check_only(NO, "total");
    return 0;
}
