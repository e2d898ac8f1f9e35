// As on GCC's runtime, swizzling one side of a root class's method leaves the other side alone.
// A program built for robjc has objc4's rule: the class answers with the instance method itself.
//@ abis: gcc
//@ needs: foundation
//@ runtime: shared drop-in
#import <Foundation/Foundation.h>
#include <objc/runtime.h>

#include "check.h"

#if TEST_STOCK_HEADERS
enum { OTHER_SIDE = 1 };
#else
enum { OTHER_SIDE = 9 };
#endif

@interface NSObject (Probes)
- (int)probeOne;
- (int)probeTwo;
@end

@implementation NSObject (Probes)
- (int)probeOne { return 1; }
- (int)probeTwo { return 1; }
@end

static int nine(id self, SEL _cmd) { return 9; }

int main(void) {
    id object = [NSObject new], class = [NSString class];
    CHECK_EQ([object probeOne] + [class probeOne] + [object probeTwo] + [class probeTwo], 4);
    method_setImplementation(class_getClassMethod(class, @selector(probeOne)), (IMP)nine);
    CHECK_EQ([class probeOne], 9);
    CHECK_EQ([object probeOne], OTHER_SIDE);
    method_setImplementation(class_getInstanceMethod(class, @selector(probeTwo)), (IMP)nine);
    CHECK_EQ([object probeTwo], 9);
    CHECK_EQ([class probeTwo], OTHER_SIDE);
    [object release];
    return 0;
}
