// An NSValue describes itself in the Mac's words.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=value_descriptions
#include "Claim.h"

int main(void) {
    CLAIM("a range", { return [[[NSValue valueWithRange:NSMakeRange(2, 4)] description] isEqual:@"NSRange: {2, 4}"]; });
    CLAIM("a point", { return [[[NSValue valueWithPoint:NSMakePoint(1, 2.5)] description] isEqual:@"NSPoint: {1, 2.5}"]; });
    CLAIM("a size", { return [[[NSValue valueWithSize:NSMakeSize(3, 4)] description] isEqual:@"NSSize: {3, 4}"]; });
    CLAIM("a rectangle", { return [[[NSValue valueWithRect:NSMakeRect(1, 2, 3, 4)] description] isEqual:@"NSRect: {{1, 2}, {3, 4}}"]; });
}
