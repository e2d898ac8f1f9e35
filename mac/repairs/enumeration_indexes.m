// Searching an array or an ordered set backwards, or enumerating part of an array, gives each member's own index.
// Foundation counts the members that it has visited.

#import "Repair.h"

typedef BOOL (^Test)(id, NSUInteger, BOOL *);

static void enumerateAtIndexes(NSArray *self, SEL _cmd, NSIndexSet *indexes, NSEnumerationOptions options, void (^visit)(id, NSUInteger, BOOL *)) {
    BOOL stop = NO, isBackwards = (options & NSEnumerationReverse) != 0;
    for (NSUInteger index = isBackwards ? indexes.lastIndex : indexes.firstIndex; indexes && index != NSNotFound && !stop;
         index = isBackwards ? [indexes indexLessThanIndex:index] : [indexes indexGreaterThanIndex:index])
        visit([self objectAtIndex:index], index, &stop);
}

static void enumerateAll(NSArray *self, NSEnumerationOptions options, void (^visit)(id, NSUInteger, BOOL *)) {
    BOOL stop = NO;
    for (NSUInteger step = 0, count = self.count; step < count && !stop; step++) {
        NSUInteger index = options & NSEnumerationReverse ? count - 1 - step : step;
        visit([self objectAtIndex:index], index, &stop);
    }
}

static NSUInteger firstPassing(id self, SEL _cmd, NSEnumerationOptions options, Test passes) {
    __block NSUInteger found = NSNotFound;
    enumerateAll(self, options, ^(id member, NSUInteger index, BOOL *stop) {
        if (passes(member, index, stop)) found = index, *stop = YES;
    });
    return found;
}

static NSIndexSet *allPassing(id self, SEL _cmd, NSEnumerationOptions options, Test passes) {
    NSMutableIndexSet *found = [NSMutableIndexSet indexSet];
    enumerateAll(self, options, ^(id member, NSUInteger index, BOOL *stop) {
        if (passes(member, index, stop)) [found addIndex:index];
    });
    return found;
}

REPAIR(enumeration_indexes) {
    replaceInstanceMethod("NSArray", "enumerateObjectsAtIndexes:options:usingBlock:", enumerateAtIndexes);
    for (const char **name = (const char *[]){"NSArray", "NSOrderedSet", NULL}; *name; name++) {
        replaceInstanceMethod(*name, "indexOfObjectWithOptions:passingTest:", firstPassing);
        replaceInstanceMethod(*name, "indexesOfObjectsWithOptions:passingTest:", allPassing);
    }
}
