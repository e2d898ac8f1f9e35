// Replacing a member through -mutableArrayValueForKey: is reported, where the owner has indexed accessors.
// Foundation opens the change and never closes it, so that no later one is reported either.

#import "Repair.h"

static void (*originalReplace)(id, SEL, NSUInteger, id);
static void replace(id self, SEL _cmd, NSUInteger index, id member) {
    BOOL *isChanging = &IVAR(BOOL, self, otherChangeInProgress);
    if (*isChanging || !IVAR(BOOL, self, notifiesObservers)) return originalReplace(self, _cmd, index, member);
    id owner = IVAR(id, self, object), key = IVAR(id, self, key), indexes = [NSIndexSet indexSetWithIndex:index];
    [owner willChange:NSKeyValueChangeReplacement valuesAtIndexes:indexes forKey:key];
    *isChanging = YES;
    @try {
        originalReplace(self, _cmd, index, member);
    } @finally {
        *isChanging = NO;
    }
    [owner didChange:NSKeyValueChangeReplacement valuesAtIndexes:indexes forKey:key];
}

REPAIR(observed_replacement) {
    originalReplace = replaceInstanceMethod("NSKeyValueFastMutableArray", "replaceObjectAtIndex:withObject:", replace);
}
