// A value gives all its bytes, and a non-retaining one is an address.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=concrete_values
#include "Claim.h"

int main(void) {
    CLAIM("a range", {
        NSRange range = {0, 0};
        [[NSValue valueWithRange:NSMakeRange(1, 2)] getValue:&range];
        return range.length == 2;
    });
    CLAIM("a rectangle", {
        NSRect rect = NSZeroRect;
        [[NSValue valueWithRect:NSMakeRect(1, 2, 3, 4)] getValue:&rect];
        return rect.size.height == 4;
    });
    CLAIM("an object's address", { return [NSValue valueWithNonretainedObject:NSNull.null].pointerValue == NSNull.null; });
    CLAIM("compared as one", {
        return ![[NSValue valueWithNonretainedObject:[NSMutableArray array]] isEqual:[NSValue valueWithNonretainedObject:[NSMutableArray array]]];
    });
}
