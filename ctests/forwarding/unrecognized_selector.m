// With nothing to take it, an unknown message aborts with a line that names the class and the selector.
//@[mac] exit: 1
//@ run: instance
//@[-mac] abort: ^objc\[\d+\]: -\[Subject missing\]: unrecognized selector sent to instance 0x
//@[mac] stderr: NSInvalidArgumentException, reason: -\[Subject missing\]: unrecognized selector sent to instance 0x
//@ run: class
//@[-mac] abort: ^objc\[\d+\]: \+\[Subject missing\]: unrecognized selector sent to
//@[mac] stderr: NSInvalidArgumentException, reason: \+\[Subject missing\]: unrecognized selector sent to
//@ run: implementation
//@[-mac] abort: ^objc\[\d+\]: -\[Subject missing\]: unrecognized selector
//@[mac] stderr: NSInvalidArgumentException, reason: -\[Subject missing\]: unrecognized selector
//@ run: large
//@[-mac] abort: ^objc\[\d+\]: -\[Subject large\]: unrecognized selector
//@[mac] stderr: NSInvalidArgumentException, reason: -\[Subject large\]: unrecognized selector
#include "Root.h"
#include "dynamic.h"

typedef struct { long words[5]; } Large;

@interface Root (Missing)
- (void)missing;
+ (void)missing;
- (Large)large;
@end

@interface Subject : Root
@end

@implementation Subject
// Claiming success without adding the method must not cause a loop.
+ (BOOL)resolveInstanceMethod:(SEL)selector { return YES; }
@end

int main(int argc, char **argv) {
    Subject *object = [Subject new];
    if (strcmp(argv[1], "instance") == 0) [object missing];
    if (strcmp(argv[1], "class") == 0) [Subject missing];
    if (strcmp(argv[1], "large") == 0) [object large];
    if (strcmp(argv[1], "implementation") == 0)
        call_number(class_getMethodImplementation([Subject class], @selector(missing)), object, @selector(missing));
    return 0;
}
