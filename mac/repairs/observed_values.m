// Key-value observing is done with a change before it reports it.
// Foundation keeps the values, which keeps them alive, and reports the last new value as the next old one even if the
// property has changed unseen since. It misses a change that an observer makes, and fails if one removes two others.

#import "Repair.h"

/// `self` is Foundation's record of one key of one object.
static void notify(id self, SEL _cmd, NSString *key, id object, BOOL isPrior) {
    if (isPrior && !(IVAR(unsigned, self, allOptions) & NSKeyValueObservingOptionPrior)) return;
    NSMutableDictionary *pending = IVAR(id, self, change), *change = [[pending mutableCopy] autorelease];
    unsigned *openChanges = &IVAR(unsigned, self, recursion);
    if (isPrior) {
        [change setObject:@YES forKey:NSKeyValueChangeNotificationIsPriorKey];
    } else {
        [pending removeAllObjects];
        --*openChanges;
    }

    NSArray *present = IVAR(id, self, observations), *initial = [[present copy] autorelease];
    for (NSUInteger index = [initial count]; index-- > 0;) {
        id observation = [initial objectAtIndex:index];
        BOOL isInPlace = index < [present count] && [present objectAtIndex:index] == observation;
        if (!isInPlace && [present indexOfObjectIdenticalTo:observation] == NSNotFound) continue;
        int options = IVAR(int, observation, options);
        if (isPrior && !(options & NSKeyValueObservingOptionPrior)) continue;
        [IVAR(id, observation, observer) observeValueForKeyPath:key ofObject:object change:change context:IVAR(void *, observation, context)];
    }
    // The caller closes the change.
    if (!isPrior) ++*openChanges;
}

REPAIR(observed_values) {
    replaceInstanceMethod("GSKVOPathInfo", "notifyForKey:ofInstance:prior:", notify);
}
