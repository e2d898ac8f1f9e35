// A name that is taken, even by a class not yet used, gives no class pair. Registering twice draws a warning.
//@ stderr: ^objc\[\d+\]: .*Made.*already registered
#include "Root.h"
#include "dynamic.h"

@interface Unused : Root
@end

@implementation Unused
@end

int main(void) {
    CHECK(objc_allocateClassPair([Root class], "Unused", 0) == Nil);
    Class made = make_class([Root class], "Made");
    CHECK(objc_allocateClassPair([Root class], "Made", 0) == Nil);
    objc_registerClassPair(made);
    CHECK(objc_getClass("Made") == made);
    return 0;
}
