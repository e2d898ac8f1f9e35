// Long literals are static instances that counting leaves alone; short ones are small objects with tag 4.
//@ abis: gnustep
#include <objc/objc-arc.h>

#include "Root.h"

@interface NSConstantString : Root {
  @public
    uint32_t flags, length, size, hash;
    const char *text;
}
@end
@implementation NSConstantString
- (unsigned)length { return length; }
@end

@interface Tiny : Root
@end
@implementation Tiny
- (unsigned)length { return (uintptr_t)self >> 3 & 0xf; }
@end

int main(void) {
    NSConstantString *literal = (id)@"longer than a word";
    /* No message has been sent yet, and the ivars are in place. */
    CHECK_STR(literal->text, "longer than a word");

    char before[sizeof(long)];
    id weak = nil;
    memcpy(before, (char *)literal - sizeof before, sizeof before);
    objc_storeWeak(&weak, literal);
    objc_retain(literal);
    for (int i = 0; i < 5; i++) {
        objc_release(literal);
        [literal release];
    }
    CHECK(memcmp(before, (char *)literal - sizeof before, sizeof before) == 0);
    CHECK(objc_loadWeakRetained(&weak) == literal);
    objc_destroyWeak(&weak);
    CHECK_EQ([literal length], 18);

    CHECK(objc_registerSmallObjectClass_np([Tiny class], 4));
    CHECK(!objc_registerSmallObjectClass_np([Root class], 4));
    id tiny = @"short";
    CHECK(object_getClass(tiny) == [Tiny class]);
    CHECK_EQ([tiny length], 5);
    CHECK(objc_retain(tiny) == tiny);
    return 0;
}
