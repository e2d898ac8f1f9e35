// A protocol is built, is found only once registered, and then keeps its name.
#include "dynamic.h"

int main(void) {
    Protocol *base = objc_allocateProtocol("Base");
    objc_registerProtocol(base);
    Protocol *made = objc_allocateProtocol("Made");
    SEL optional = sel_registerName("optional");
    protocol_addProtocol(made, base);
    protocol_addMethodDescription(made, optional, "v@:", NO, YES);
    protocol_addProperty(made, "count", &(objc_property_attribute_t){"T", "i"}, 1, YES, YES);
    CHECK(objc_getProtocol("Made") == NULL);
    objc_registerProtocol(made);

    CHECK(objc_getProtocol("Made") == made && objc_allocateProtocol("Made") == NULL);
    CHECK_STR(object_getClassName((id)made), "Protocol");
    CHECK(protocol_conformsToProtocol(made, base));
    CHECK(protocol_getMethodDescription(made, optional, NO, YES).name == optional);
    CHECK(protocol_getMethodDescription(made, optional, YES, YES).name == NULL);
    CHECK_STR(property_getAttributes(protocol_getProperty(made, "count", YES, YES)), "Ti");
    CHECK(protocol_getProperty(made, "count", YES, NO) == NULL);
    unsigned count;
    free(protocol_copyPropertyList(made, &count));
    CHECK_EQ(count, 1);
    return 0;
}
