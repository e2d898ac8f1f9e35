// Key-value coding that sets an ivar directly honours its ownership.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=ivar_ownership
#include "Claim.h"

@interface Node : NSObject
@property(readonly) id child;
@property(readonly, weak) id parent;
@property(readonly, unsafe_unretained) id owner;
@end

@implementation Node
@end

/// Whether a value that only the node refers to stays alive.
static BOOL keeps(NSString *key) {
    __attribute__((objc_precise_lifetime)) Node *node = [Node new];
    __weak id weak;
    @autoreleasepool {
        id value = weak = [NSMutableArray array];
        [node setValue:value forKey:key];
        CHECK([node valueForKey:key] == value);
    }
    CHECK(node.parent == nil);
    return weak != nil;
}

int main(void) {
    CLAIM("only a strong ivar keeps its value, not a weak one", { return keeps(@"child") && !keeps(@"parent"); });
    CLAIM("nor an unretained one", { return !keeps(@"owner"); });
}
