// A weak NSPointerArray's pointers go to null.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=weak_pointer_array
#include "Claim.h"

int main(void) {
    CLAIM("a dead object leaves a gap, which -compact closes", {
        NSPointerArray *array = [NSPointerArray weakObjectsPointerArray];
        __attribute__((objc_precise_lifetime)) id survivor = [NSObject new];
        @autoreleasepool {
            [array addPointer:(__bridge void *)[NSMutableArray array]];
            [array addPointer:(__bridge void *)survivor];
        }
        NSPointerArray *copy = [array copy];
        if ([array count] != 2 || [array pointerAtIndex:0]) return NO;
        [array compact];
        return [array count] == 1 && [copy count] == 2 && [[copy allObjects] isEqual:@[ survivor ]];
    });
}
