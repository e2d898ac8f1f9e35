// The forward handler gets the real receiver and arguments: from a send, a super send or a looked-up IMP.
#include "Root.h"
#include "dynamic.h"

typedef struct { long words[5]; } Large;

@interface Root (Missing)
- (long)add:(long)integer to:(double)real;
- (Large)large:(long)integer;
@end

@interface Subject : Root
@end

@implementation Subject
- (long)superAdd { return [super add:1 to:2]; }
- (Large)superLarge { return [super large:4]; }
@end

static Subject *object;

static long handle(id self, SEL _cmd, long integer, double real) {
    CHECK(self == object && sel_isEqual(_cmd, @selector(add:to:)));
    return integer + real;
}

static Large handle_large(id self, SEL _cmd, long integer) {
    CHECK(self == object && sel_isEqual(_cmd, @selector(large:)));
    return (Large){{0, 0, 0, 0, integer}};
}

NUMBER_METHOD(added, 99)

#if defined(__x86_64__)
#define install_handlers(for_large) objc_setForwardHandler((void *)handle, (void *)handle_large)
#else
// One handler takes every message here, so a C function can serve only one kind of result at a time.
#define install_handlers(for_large) objc_setForwardHandler(for_large ? (void *)handle_large : (void *)handle, NULL)
#endif

int main(void) {
    object = [Subject new];
    for (int pass = 0; pass < 2; pass++) {
        install_handlers(NO);
        CHECK_EQ([object add:40 to:2], 42);
        CHECK_EQ([object superAdd], 3);
        IMP forwarder = class_getMethodImplementation([Subject class], @selector(add:to:));
        CHECK_EQ(((long (*)(id, SEL, long, double))forwarder)(object, @selector(add:to:), 40, 2), 42);
        install_handlers(YES);
        CHECK_EQ([object large:5].words[4], 5);
        CHECK_EQ([object superLarge].words[4], 4);
    }

    class_addMethod([Root class], @selector(add:to:), (IMP)added, "q@:qd");
    CHECK_EQ([object add:40 to:2], 99);
    return 0;
}
