// An ordered set removes the members at the given indexes. Foundation starts at the front, and so shifts the others.

#import "Repair.h"

static void removeAtIndexes(NSMutableOrderedSet *self, SEL _cmd, NSIndexSet *indexes) {
    if (!indexes) return;
    for (NSUInteger index = indexes.lastIndex; index != NSNotFound; index = [indexes indexLessThanIndex:index]) [self removeObjectAtIndex:index];
}

REPAIR(ordered_set_removal) {
    replaceInstanceMethod("NSMutableOrderedSet", "removeObjectsAtIndexes:", removeAtIndexes);
}
