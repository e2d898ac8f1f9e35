// A target of nil or of the receiver itself is no target.
//@[mac] exit: 1
//@[-mac] abort: -\[Proxy missing\]: unrecognized selector
//@[mac] stderr: NSInvalidArgumentException, reason: -\[Proxy missing\]: unrecognized selector
//@ run: nil
//@ run: self
#include "Root.h"
#include "dynamic.h"

static BOOL answers_self;

@interface Proxy : Root
@end

@implementation Proxy
- (id)forwardingTargetForSelector:(SEL)selector { return answers_self ? self : nil; }
@end

int main(int argc, char **argv) {
    answers_self = strcmp(argv[1], "self") == 0;
    send_number([Proxy new], @selector(missing));
    return 0;
}
