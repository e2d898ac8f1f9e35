// A value that does not retain its object is that object's address. Foundation messages the object, which may be dead.

#import "Repair.h"

static void *address(NSValue *self, SEL _cmd) {
    void *value;
    [self getValue:&value];
    return value;
}

static BOOL hasSameAddress(NSValue *self, SEL _cmd, NSValue *other) {
    return [other isKindOfClass:self.class] && address(self, _cmd) == address(other, _cmd);
}

REPAIR(nonretained_values) {
    replaceInstanceMethod("GSPointerValue", "nonretainedObjectValue", address);
    replaceInstanceMethod("GSNonretainedObjectValue", "pointerValue", address);
    replaceInstanceMethod("GSNonretainedObjectValue", "hash", address);
    replaceInstanceMethod("GSNonretainedObjectValue", "isEqualToValue:", hasSameAddress);
}
