// Values can be read in the owner's dealloc. Then come its C++ ivars, its associations, and its weak references.
//@[gcc] flags: -fobjc-call-cxx-cdtors
//> dealloc
//> C++ ivar
//> value
#include "parts/value.h"

static id owner, value, weak;

struct Member {
    Member() {}
    ~Member() {
        CHECK(objc_getAssociatedObject(owner, &key) == value);
        puts("C++ ivar");
    }
};

@interface Owner : Root {
    Member member;
}
@end

@implementation Owner
- (void)dealloc {
    CHECK(objc_getAssociatedObject(self, &key) == value);
    puts("dealloc");
    [super dealloc];
}
@end

static void value_dies(void) {
#if TEST_ABI_APPLE
#if !TEST_ABI_MAC
    CHECK(weak == owner);
#endif
#endif
    CHECK(objc_loadWeakRetained(&weak) == nil);
    puts("value");
}

int main(void) {
    owner = [Owner new];
    value = give_value(owner, &key);
    objc_initWeak(&weak, owner);
    on_dealloc = value_dies;
    [owner release];
    CHECK(objc_loadWeakRetained(&weak) == nil);
    return 0;
}
