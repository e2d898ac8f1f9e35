// A signature's -debugDescription says whether the result is returned in memory.
// The Mac has no other way to ask, so code reads this to choose between _objc_msgForward and _objc_msgForward_stret.

#import "Repair.h"

static NSString *debugDescription(NSMethodSignature *self, SEL _cmd) {
    BOOL isSpecial = NO;
#ifdef __x86_64__
    isSpecial = strchr("{(", *bareType([self methodReturnType])) && [self methodReturnLength] > 16;
#endif
    return [NSString stringWithFormat:@"%@\n    number of arguments = %lu\n    frame size = %lu\n    is special struct return? %s\n",
                                      [self description], (unsigned long)[self numberOfArguments], (unsigned long)[self frameLength],
                                      isSpecial ? "YES" : "NO"];
}

REPAIR(signature_description) {
    class_replaceMethod(objc_lookUpClass("NSMethodSignature"), @selector(debugDescription), (IMP)debugDescription, "@16@0:8");
}
