// A root class that opts into the runtime's counting needs no -dealloc.
//@ abis: gnustep gnustep1
#include <objc/objc-arc.h>
#include <objc/runtime.h>

#include "check.h"

static int destructions;

__attribute__((objc_root_class))
@interface Bare {
    Class isa;
}
@end
@implementation Bare
- (void)_ARCCompliantRetainRelease {}
@end

static void destruct(id self, SEL command) { destructions++; }

int main(void) {
    Class bare = objc_lookUpClass("Bare");
    class_addMethod(bare, sel_registerName(".cxx_destruct"), (IMP)destruct, "v@:");
    objc_send_initialize(bare);
    for (int i = 1; i <= 2; i++) {
        objc_release(class_createInstance(bare, 0));
        CHECK_EQ(destructions, i);
    }
    return 0;
}
