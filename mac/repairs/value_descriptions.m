// An NSValue of a range or a geometric type describes itself in the Mac's words, which tests compare with.

#import "Repair.h"

static NSString *describeRange(NSValue *self, SEL _cmd) {
    NSRange range = [self rangeValue];
    return [NSString stringWithFormat:@"NSRange: {%lu, %lu}", (unsigned long)range.location, (unsigned long)range.length];
}

static NSString *pair(double first, double second) {
    return [NSString stringWithFormat:@"{%.17g, %.17g}", first, second];
}

static NSString *describePoint(NSValue *self, SEL _cmd) {
    return [@"NSPoint: " stringByAppendingString:pair([self pointValue].x, [self pointValue].y)];
}

static NSString *describeSize(NSValue *self, SEL _cmd) {
    return [@"NSSize: " stringByAppendingString:pair([self sizeValue].width, [self sizeValue].height)];
}

static NSString *describeRect(NSValue *self, SEL _cmd) {
    NSRect rect = [self rectValue];
    return [NSString stringWithFormat:@"NSRect: {%@, %@}", pair(rect.origin.x, rect.origin.y), pair(rect.size.width, rect.size.height)];
}

REPAIR(value_descriptions) {
    replaceInstanceMethod("GSRangeValue", "description", describeRange);
    replaceInstanceMethod("GSPointValue", "description", describePoint);
    replaceInstanceMethod("GSSizeValue", "description", describeSize);
    replaceInstanceMethod("GSRectValue", "description", describeRect);
}
