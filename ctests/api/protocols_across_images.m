// Each image has its own copy of a protocol, and the runtime treats them as one.
//@ library: shapes parts/shapes.m
#include "parts/shapes.h"

int main(void) {
    CHECK(protocol_isEqual(shape_of_library(), @protocol(Shape)));
    CHECK(!protocol_isEqual(shape_of_library(), @protocol(Named)));
#if TEST_ABI_APPLE || TEST_ABI_GNUSTEP
    CHECK(shape_of_library() == @protocol(Shape) && objc_getProtocol("Shape") == @protocol(Shape));
#endif
    CHECK(class_addProtocol([Root class], shape_of_library()));
    CHECK(class_conformsToProtocol([Root class], @protocol(Shape)));
    CHECK(!class_addProtocol([Root class], @protocol(Shape)));

    unsigned count, times = 0;
    Protocol **all = objc_copyProtocolList(&count);
    for (unsigned i = 0; i < count; i++) times += strcmp(protocol_getName(all[i]), "Shape") == 0;
    CHECK_EQ(times, 1);
    free(all);
    return 0;
}
