// A protocol has its methods and ancestors. A class conforms to those it adopts and theirs, not to its superclass's.
#include "parts/shapes.h"

@interface Square : Root <Shape>
@end

@implementation Square
- (const char *)name { return "square"; }
- (double)area { return 1; }
+ (int)corners { return 4; }
@end

@interface Tile : Square
@end

@implementation Tile
@end

int main(void) {
    Protocol *shape = objc_getProtocol("Shape");
    CHECK_STR(protocol_getName(shape), "Shape");
    CHECK(protocol_conformsToProtocol(shape, @protocol(Named)) && protocol_conformsToProtocol(shape, shape));
    CHECK(!protocol_conformsToProtocol(@protocol(Named), shape));
    CHECK(class_conformsToProtocol([Square class], @protocol(Named)));
#if TEST_ABI_GNUSTEP
    CHECK(class_conformsToProtocol([Tile class], shape));
#else
    CHECK(!class_conformsToProtocol([Tile class], shape));
#endif

    CHECK_STR(protocol_getMethodDescription(shape, @selector(area), YES, YES).types, "d16@0:8");
    CHECK(sel_isEqual(protocol_getMethodDescription(shape, @selector(corners), YES, NO).name, @selector(corners)));
#if TEST_ABI_APPLE || TEST_ABI_GNUSTEP
    CHECK(protocol_getMethodDescription(shape, @selector(name), YES, YES).name);
#else
    // GCC's runtime does not search adopted protocols, and its records keep that rule.
    CHECK(!protocol_getMethodDescription(shape, @selector(name), YES, YES).name);
#endif
    CHECK(!protocol_getMethodDescription(shape, @selector(area), YES, NO).name);
    CHECK(!protocol_getMethodDescription(shape, @selector(area), NO, YES).name);
#if !TEST_ABI_GCC // gcc records no optional methods.
    CHECK(protocol_getMethodDescription(shape, @selector(draw), NO, YES).name);
#endif

    unsigned count;
    struct objc_method_description *methods = protocol_copyMethodDescriptionList(shape, YES, YES, &count);
    CHECK(count == 1 && sel_isEqual(methods[0].name, @selector(area)) && !methods[1].name);
    free(methods);
    Protocol **ancestors = protocol_copyProtocolList(shape, &count);
    CHECK(count == 1 && protocol_isEqual(ancestors[0], @protocol(Named)));
    free(ancestors);
    return 0;
}
