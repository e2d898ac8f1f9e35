// A __weak ivar breaks a cycle, and is forgotten when its owner dies first.
//@ needs: arc
#include "Mortal.h"

@interface Node : Mortal
@property(strong, nonatomic) Node *child;
@property(weak, nonatomic) Node *parent;
@end

@implementation Node
@end

int main(void) {
    __attribute__((objc_precise_lifetime)) Node *parent = [Node new], *child = [Node new];
    @autoreleasepool {
        parent.child = child;
        child.parent = parent;
        CHECK(child.parent == parent);
    }
    parent = nil;
    CHECK_EQ(deaths, 1);
    CHECK(child.parent == nil);

    parent = [Node new];
    child.parent = parent;
    child = nil;
    parent = nil;
    CHECK_EQ(deaths, 3);
    return 0;
}
