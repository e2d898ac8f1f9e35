// A value gives all its bytes, and one that does not retain its object is that object's address.
// Foundation copies only 8 bytes of a range, point, size or rectangle, and sends messages to the object, which may be dead.

#import "Repair.h"

#define GETTER(Type, accessor) \
    static void get##Type(NSValue *self, SEL _cmd, Type *buffer) { \
        if (!buffer) [NSException raise:NSInvalidArgumentException format:@"-getValue: needs a buffer"]; \
        Type value = self.accessor; \
        memcpy(buffer, &value, sizeof value); \
    }

GETTER(NSPoint, pointValue)
GETTER(NSRange, rangeValue)
GETTER(NSRect, rectValue)
GETTER(NSSize, sizeValue)

static void *address(NSValue *self, SEL _cmd) {
    void *value;
    [self getValue:&value];
    return value;
}

static BOOL hasSameAddress(NSValue *self, SEL _cmd, NSValue *other) {
    return [other isKindOfClass:self.class] && address(self, _cmd) == address(other, _cmd);
}

REPAIR(concrete_values) {
    replaceInstanceMethod("GSPointValue", "getValue:", getNSPoint);
    replaceInstanceMethod("GSRangeValue", "getValue:", getNSRange);
    replaceInstanceMethod("GSRectValue", "getValue:", getNSRect);
    replaceInstanceMethod("GSSizeValue", "getValue:", getNSSize);
    replaceInstanceMethod("GSPointerValue", "nonretainedObjectValue", address);
    replaceInstanceMethod("GSNonretainedObjectValue", "pointerValue", address);
    replaceInstanceMethod("GSNonretainedObjectValue", "hash", address);
    replaceInstanceMethod("GSNonretainedObjectValue", "isEqualToValue:", hasSameAddress);
}
