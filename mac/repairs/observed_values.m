// Key-value observing forgets a change once it has reported it.
// Foundation keeps the values, which keeps them alive, and reports the last new value as the next old one even if the
// property has changed unseen since.

#import "Repair.h"

static void (*original)(id, SEL, NSString *, id, BOOL);

static void notify(id self, SEL _cmd, NSString *key, id object, BOOL isPrior) {
    // An observer may remove the last observation, and with it this record.
    [[self retain] autorelease];
    original(self, _cmd, key, object, isPrior);
    NSMutableDictionary **change = &IVAR(NSMutableDictionary *, self, change);
    if (isPrior) {
        // Foundation has left a placeholder here, which it would take for a value.
        [*change removeObjectForKey:NSKeyValueChangeNewKey];
    } else {
        // Observers may have kept the dictionary.
        [*change release];
        *change = [NSMutableDictionary new];
    }
}

REPAIR(observed_values) {
    original = replaceInstanceMethod("GSKVOPathInfo", "notifyForKey:ofInstance:prior:", notify);
}
