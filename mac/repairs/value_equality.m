// An NSValue that holds a number's bytes equals the NSNumber of the same type. Foundation compares the classes first.

#import "Repair.h"

static BOOL (*originalIsEqual)(id, SEL, id), (*originalIsEqualToValue)(id, SEL, id);
static NSUInteger (*originalHash)(id, SEL);

/// Nil unless the value is of a number's type.
static NSNumber *asNumber(NSValue *value) {
    const char *type = [value objCType];
    if (!type[0] || type[1]) return nil;
#define AS(code, Type) \
    case code: { \
        Type number; \
        [value getValue:&number]; \
        return @(number); \
    }
    switch (*type) {
        AS('B', _Bool) AS('c', signed char) AS('s', short) AS('i', int) AS('q', long long) AS('f', float) AS('d', double)
        AS('C', unsigned char) AS('S', unsigned short) AS('I', unsigned) AS('Q', unsigned long long)
    default: return nil;
    }
}

static BOOL equalsNumber(NSValue *value, id other) {
    return [other isKindOfClass:[NSNumber class]] && strcmp([value objCType], [other objCType]) == 0 && [asNumber(value) isEqual:other];
}

static BOOL isEqual(NSValue *self, SEL _cmd, id other) {
    return originalIsEqual(self, _cmd, other) || equalsNumber(self, other);
}

static BOOL isEqualToValue(NSValue *self, SEL _cmd, id other) {
    return originalIsEqualToValue(self, _cmd, other) || equalsNumber(self, other);
}

static NSUInteger hash(NSValue *self, SEL _cmd) {
    NSNumber *number = asNumber(self);
    return number ? [number hash] : originalHash(self, _cmd);
}

REPAIR(value_equality) {
    originalIsEqual = replaceInstanceMethod("GSValue", "isEqual:", isEqual);
    originalIsEqualToValue = replaceInstanceMethod("GSValue", "isEqualToValue:", isEqualToValue);
    originalHash = replaceInstanceMethod("GSValue", "hash", hash);
}
