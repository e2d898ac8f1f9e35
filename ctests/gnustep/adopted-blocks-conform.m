// Blocks that a Foundation has put under its root class conform to the protocols of their superclasses.
//@ abis: gnustep
//@ needs: blocks
#include "Root.h"

@protocol Copying
@end

int main(void) {
    Class cls = object_getClass(^{});
    CHECK(objc_create_block_classes_as_subclasses_of([Root class]));
    CHECK(!class_conformsToProtocol(cls, @protocol(Copying)));
    CHECK(class_addProtocol(objc_lookUpClass("_NSBlock"), @protocol(Copying)));
    CHECK(class_conformsToProtocol(cls, @protocol(Copying)));
    return 0;
}
