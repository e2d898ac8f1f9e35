// With no hook set, an unknown message goes to -forward:: with a frame that __builtin_apply can pass on.
//@ abis: gcc
//@ runtime: shared drop-in
//> cannot twirl
#include <objc/Object.h>
#include <objc/runtime.h>

#include "check.h"

@interface Object (Unimplemented)
- (double)add:(int)a to:(double)b;
- (void)twirl;
@end

static double add(id self, SEL _cmd, int a, double b) { return a + b; }

@interface Forwarder : Object
@end

@implementation Forwarder
+ (void *)forward:(SEL)selector :(void *)frame {
    // __builtin_apply leaves the results on this method's stack, and they must outlive it.
    static _Alignas(16) char results[256];
    CHECK(sel_isEqual(selector, @selector(add:to:)));
    return memcpy(results, __builtin_apply((void (*)())add, frame, 0), 128);
}
@end

@interface Refuser : Object
@end

@implementation Refuser
+ (void)doesNotRecognize:(SEL)selector { printf("cannot %s\n", sel_getName(selector)); }
@end

int main(void) {
    CHECK([(Object *)objc_getClass("Forwarder") add:2 to:0.5] == 2.5);
    [(Object *)objc_getClass("Refuser") twirl];
    return 0;
}
