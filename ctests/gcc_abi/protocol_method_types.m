// A protocol that has no extended types gives its plain ones.
//@ abis: gcc gcc-clang gnustep1
#include <objc/objc-abi.h>

#include "Root.h"

@protocol Counting
- (int)countOf:(Root *)item;
@end

int main(void) {
    CHECK_STR(_protocol_getMethodTypeEncoding(@protocol(Counting), @selector(countOf:), YES, YES), "i24@0:8@16");
    CHECK(!_protocol_getMethodTypeEncoding(@protocol(Counting), @selector(countOf:), YES, NO));
    return 0;
}
