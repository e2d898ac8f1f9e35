// An ordered set removes the members at the given indexes, and no others.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=ordered_set_removal
#include "Claim.h"

int main(void) {
    CLAIM("the first two of four", {
        NSMutableOrderedSet *letters = [NSMutableOrderedSet orderedSetWithArray:@[@"a", @"b", @"c", @"d"]];
        [letters removeObjectsAtIndexes:[NSIndexSet indexSetWithIndexesInRange:NSMakeRange(0, 2)]];
        return letters.count == 2 && [letters.firstObject isEqual:@"c"] && [letters.lastObject isEqual:@"d"];
    });
}
