// clang adds properties, and for the GNUstep 1.x ABI optional protocol members, to GCC's records.
//@ abis: gcc-clang gnustep1
#include "Root.h"

@protocol Sized
@property(readonly) int size;
@optional
- (void)grow;
@end

@interface Box : Root <Sized> {
    id label;
}
@property(nonatomic, copy, getter=text) id label;
@property(class, readonly) int made;
@end

@implementation Box
@synthesize label;
@dynamic size;
+ (int)made { return 0; }
@end

int main(void) {
    const char *attributes = property_getAttributes(class_getProperty([Box class], "label"));
#if TEST_ABI_GNUSTEP1
    CHECK_STR(attributes, "T@,C,N,Gtext,Vlabel");
    CHECK(class_getProperty(object_getClass([Box class]), "made"));
    CHECK_STR(property_getAttributes(protocol_getProperty(@protocol(Sized), "size", YES, YES)), "Ti,R");
    CHECK_STR(protocol_getMethodDescription(@protocol(Sized), @selector(grow), NO, YES).types, "v16@0:8");
#else
    // This ABI does not record the ivar.
    CHECK_STR(attributes, "T@,C,N,Gtext");
#endif
    CHECK(!protocol_getMethodDescription(@protocol(Sized), @selector(grow), YES, YES).name);
    CHECK(objc_getProtocol("Sized"));
    return 0;
}
