// Numbers and truth values.
#include <CoreFoundation/CFNumber.h>
#import <Foundation/NSValue.h>

CFBooleanRef robjc_CFBooleanGet(bool value) { return (CFBooleanRef)[NSNumber numberWithBool:value]; }
Boolean CFBooleanGetValue(CFBooleanRef boolean) { return [(NSNumber *)boolean boolValue]; }

// One of the first six types, which name their size.
static CFNumberType sized(CFNumberType type) {
    switch (type) {
    case kCFNumberCharType: return kCFNumberSInt8Type;
    case kCFNumberShortType: return kCFNumberSInt16Type;
    case kCFNumberIntType: return kCFNumberSInt32Type;
    case kCFNumberFloatType: return kCFNumberFloat32Type;
    case kCFNumberDoubleType:
    case kCFNumberCGFloatType: return kCFNumberFloat64Type;
    default: return type < kCFNumberCharType ? type : kCFNumberSInt64Type;
    }
}

CFNumberRef CFNumberCreate(CFAllocatorRef allocator, CFNumberType type, const void *value) {
    switch (sized(type)) {
    case kCFNumberSInt8Type: return (CFNumberRef)[[NSNumber alloc] initWithInt:*(const SInt8 *)value];
    case kCFNumberSInt16Type: return (CFNumberRef)[[NSNumber alloc] initWithInt:*(const SInt16 *)value];
    case kCFNumberSInt32Type: return (CFNumberRef)[[NSNumber alloc] initWithInt:*(const SInt32 *)value];
    case kCFNumberFloat32Type: return (CFNumberRef)[[NSNumber alloc] initWithFloat:*(const float *)value];
    case kCFNumberFloat64Type: return (CFNumberRef)[[NSNumber alloc] initWithDouble:*(const double *)value];
    default: return (CFNumberRef)[[NSNumber alloc] initWithLongLong:*(const SInt64 *)value];
    }
}

CFNumberType CFNumberGetType(CFNumberRef number) {
    if ((CFTypeRef)number == kCFBooleanTrue || (CFTypeRef)number == kCFBooleanFalse) return kCFNumberCharType;
    switch (*[(NSNumber *)number objCType]) {
    case 'c': return kCFNumberSInt8Type;
    case 'C':
    case 's': return kCFNumberSInt16Type;
    case 'S':
    case 'i': return kCFNumberSInt32Type;
    case 'f': return kCFNumberFloat32Type;
    case 'd': return kCFNumberFloat64Type;
    default: return kCFNumberSInt64Type;
    }
}

Boolean CFNumberIsFloatType(CFNumberRef number) {
    CFNumberType type = CFNumberGetType(number);
    return type == kCFNumberFloat32Type || type == kCFNumberFloat64Type;
}

Boolean CFNumberGetValue(CFNumberRef reference, CFNumberType type, void *value) {
    NSNumber *number = (NSNumber *)reference;
    long double exact = CFNumberIsFloatType(reference) ? (long double)number.doubleValue : (long double)number.longLongValue;
    switch (sized(type)) {
    case kCFNumberSInt8Type: return (*(SInt8 *)value = (SInt8)number.longLongValue) == exact;
    case kCFNumberSInt16Type: return (*(SInt16 *)value = (SInt16)number.longLongValue) == exact;
    case kCFNumberSInt32Type: return (*(SInt32 *)value = (SInt32)number.longLongValue) == exact;
    case kCFNumberFloat32Type: return (*(float *)value = number.floatValue) == exact;
    case kCFNumberFloat64Type: return (*(double *)value = number.doubleValue) == exact;
    default: return (*(SInt64 *)value = number.longLongValue) == exact;
    }
}

CFComparisonResult CFNumberCompare(CFNumberRef one, CFNumberRef other, void *context) {
    return [(NSNumber *)one compare:(NSNumber *)other];
}
