// A program that needs libobjc.so.4.6 gets the drop-in, where classes of every GNU ABI inherit conformance.
//@ abis: -apple
//@ only: linux
//@ library: named parts/libobjc2-name.c -Wl,-soname,libobjc.so.4.6
//@ link-flags: -Wl,--no-as-needed
//@ env: LD_LIBRARY_PATH=$PREFIX/lib/robjc
#include "Root.h"

@protocol Marked
@end

@interface Parent : Root <Marked>
@end
@implementation Parent
@end

@interface Child : Parent
@end
@implementation Child
@end

int main(void) {
    CHECK(class_conformsToProtocol([Child class], @protocol(Marked)));
    CHECK(!class_conformsToProtocol([Root class], @protocol(Marked)));
    return 0;
}
