// A block that is called for some members, or backwards, gets their own indexes.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=enumeration_indexes
#include "Claim.h"

static BOOL (^isB)(id, NSUInteger, BOOL *) = ^(id letter, NSUInteger index, BOOL *stop) { return [letter isEqual:@"b"]; };

int main(void) {
    NSArray *letters = @[@"a", @"b", @"c", @"d"];
    CLAIM("the last that passes", { return [[letters arrayByAddingObject:@"b"] indexOfObjectWithOptions:NSEnumerationReverse passingTest:isB] == 4; });
    CLAIM("all that pass", { return [[letters indexesOfObjectsWithOptions:NSEnumerationReverse passingTest:isB] isEqual:[NSIndexSet indexSetWithIndex:1]]; });
    CLAIM("an ordered set", { return [[NSOrderedSet orderedSetWithArray:letters] indexOfObjectWithOptions:NSEnumerationReverse passingTest:isB] == 1; });
    CLAIM("part of an array", {
        NSMutableString *seen = [NSMutableString string];
        [letters enumerateObjectsAtIndexes:[NSIndexSet indexSetWithIndexesInRange:NSMakeRange(1, 3)]
                                   options:NSEnumerationReverse
                                usingBlock:^(id letter, NSUInteger index, BOOL *stop) {
                                    [seen appendFormat:@"%@%d", letter, (int)index];
                                    *stop = index == 2;
                                }];
        return [seen isEqual:@"d3c2"];
    });
}
