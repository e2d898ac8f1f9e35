// <objc/runtime.h> and <Block.h> declare what GNUstep's do, though the other dialects keep it in other headers.
//@ abis: gnustep
#include <Block.h>
#include <objc/runtime.h>

#include "check.h"

@class Text;

@protocol Describing
- (Text *)describe:(void (^)(int))block;
@end

int main(void) {
    CHECK(objc_lookup_class("Missing") == Nil);
    CHECK(objc_get_meta_class("Object") == object_getClass(objc_get_class("Object")));
    CHECK_STR(_protocol_getMethodTypeEncoding(@protocol(Describing), @selector(describe:), YES, YES),
              "@\"Text\"24@0:8@?<v@?i>16");

    void (^block)(int) = ^(int unused) {};
    CHECK(_Block_has_signature(block));
    CHECK_STR(_Block_signature(block), "v12@?0i8");
    CHECK_STR(block_getType_np(block), "v12@?0i8");
    return 0;
}
