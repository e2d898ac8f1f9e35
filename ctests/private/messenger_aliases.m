// The messengers' other names reach the same methods.
//@ abis: apple
#include <objc/objc-internal.h>

#include "Root.h"

typedef struct { long words[5]; } Wide;

@interface Base : Root
@end
@implementation Base
- (int)level { return 1; }
- (Wide)wide { return (Wide){{0, 0, 0, 0, 1}}; }
@end

@interface Derived : Base
@end
@implementation Derived
- (int)level { return 2; }
- (Wide)wide { return (Wide){{0, 0, 0, 0, 2}}; }
@end

int main(void) {
    id object = [Derived new];
    struct objc_super above = {object, [Derived class]};
    CHECK_EQ(((int (*)(id, SEL))objc_msgSend_noarg)(object, @selector(level)), 2);
    CHECK_EQ(((int (*)(id, SEL))objc_msgSend_debug)(object, @selector(level)), 2);
    CHECK_EQ(((int (*)(void *, SEL))objc_msgSendSuper2_debug)(&above, @selector(level)), 1);
#ifdef __x86_64__
    CHECK_EQ(((Wide (*)(id, SEL))objc_msgSend_stret_debug)(object, @selector(wide)).words[4], 2);
    CHECK_EQ(((Wide (*)(void *, SEL))objc_msgSendSuper2_stret_debug)(&above, @selector(wide)).words[4], 1);
    CHECK(((long double (*)(id, SEL))objc_msgSend_fpret_debug)(nil, @selector(level)) == 0);
    CHECK(((_Complex long double (*)(id, SEL))objc_msgSend_fp2ret_debug)(nil, @selector(level)) == 0);
#endif
    [object release];
    return 0;
}
