// -getValue: copies the whole of a range, a point, a size or a rectangle. Foundation copies the first eight bytes.

#import "Repair.h"

static void getRange(NSValue *self, SEL _cmd, NSRange *buffer) {
    *buffer = [self rangeValue];
}

static void getPoint(NSValue *self, SEL _cmd, NSPoint *buffer) {
    *buffer = [self pointValue];
}

static void getSize(NSValue *self, SEL _cmd, NSSize *buffer) {
    *buffer = [self sizeValue];
}

static void getRect(NSValue *self, SEL _cmd, NSRect *buffer) {
    *buffer = [self rectValue];
}

REPAIR(value_bytes) {
    replaceInstanceMethod("GSRangeValue", "getValue:", getRange);
    replaceInstanceMethod("GSPointValue", "getValue:", getPoint);
    replaceInstanceMethod("GSSizeValue", "getValue:", getSize);
    replaceInstanceMethod("GSRectValue", "getValue:", getRect);
}
