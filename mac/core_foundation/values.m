// Data, dates and unique identifiers.
#import <Foundation/Foundation.h>

CFDataRef CFDataCreate(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length) {
    return (CFDataRef)[[NSData alloc] initWithBytes:bytes length:length];
}

CFMutableDataRef CFDataCreateMutable(CFAllocatorRef allocator, CFIndex capacity) { return (CFMutableDataRef)[NSMutableData new]; }
CFIndex CFDataGetLength(CFDataRef data) { return [(NSData *)data length]; }
const UInt8 *CFDataGetBytePtr(CFDataRef data) { return [(NSData *)data bytes]; }
UInt8 *CFDataGetMutableBytePtr(CFMutableDataRef data) { return [(NSMutableData *)data mutableBytes]; }
void CFDataSetLength(CFMutableDataRef data, CFIndex length) { [(NSMutableData *)data setLength:length]; }

void CFDataGetBytes(CFDataRef data, CFRange range, UInt8 *buffer) {
    [(NSData *)data getBytes:buffer range:NSMakeRange(range.location, range.length)];
}

void CFDataReplaceBytes(CFMutableDataRef data, CFRange range, const UInt8 *bytes, CFIndex length) {
    [(NSMutableData *)data replaceBytesInRange:NSMakeRange(range.location, range.length) withBytes:bytes length:length];
}
void CFDataDeleteBytes(CFMutableDataRef data, CFRange range) { CFDataReplaceBytes(data, range, NULL, 0); }
void CFDataAppendBytes(CFMutableDataRef data, const UInt8 *bytes, CFIndex length) {
    [(NSMutableData *)data appendBytes:bytes length:length];
}

CFAbsoluteTime CFAbsoluteTimeGetCurrent(void) { return [NSDate timeIntervalSinceReferenceDate]; }
CFAbsoluteTime CFDateGetAbsoluteTime(CFDateRef date) { return [(NSDate *)date timeIntervalSinceReferenceDate]; }
CFComparisonResult CFDateCompare(CFDateRef one, CFDateRef other, void *context) { return [(NSDate *)one compare:(id)other]; }

CFDateRef CFDateCreate(CFAllocatorRef allocator, CFAbsoluteTime time) {
    return (CFDateRef)[[NSDate alloc] initWithTimeIntervalSinceReferenceDate:time];
}

CFUUIDRef CFUUIDCreate(CFAllocatorRef allocator) { return (CFUUIDRef)[NSUUID new]; }

CFUUIDRef CFUUIDCreateFromString(CFAllocatorRef allocator, CFStringRef string) {
    return (CFUUIDRef)[[NSUUID alloc] initWithUUIDString:(id)string];
}

CFStringRef CFUUIDCreateString(CFAllocatorRef allocator, CFUUIDRef identifier) {
    return (CFStringRef)[[(NSUUID *)identifier UUIDString] copy];
}

CFUUIDBytes CFUUIDGetUUIDBytes(CFUUIDRef identifier) {
    CFUUIDBytes bytes;
    [(NSUUID *)identifier getUUIDBytes:(void *)&bytes];
    return bytes;
}
