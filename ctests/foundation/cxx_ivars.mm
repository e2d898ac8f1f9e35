// A subclass of Foundation's NSObject has its C++ ivars constructed once, and destroyed once after -dealloc.
//@ needs: arc foundation
#include "Mortal.h"

static int constructed, destroyed;

struct Counted {
    id held;
    Counted() : held([Mortal new]) { constructed++; }
    ~Counted() { destroyed++; }
};

@interface Outer : NSObject
@end
@implementation Outer {
    Counted first;
}
- (void)dealloc { CHECK(destroyed == 0 && first.held != nil); }
@end

@interface Plain : Outer
@end
@implementation Plain
@end

@interface Inner : Plain
@end
@implementation Inner {
    Counted second;
}
@end

int main() {
    @autoreleasepool {
        __attribute__((objc_precise_lifetime)) Inner *object = [Inner new];
        CHECK(object != nil && constructed == 2 && deaths == 0);
    }
    CHECK(destroyed == 2 && deaths == 2);
    return 0;
}
