// Arrays. One of objects is Foundation's own; one with other callbacks is a subclass that never messages its members.
#import <Foundation/Foundation.h>

#include "members.h"

const CFArrayCallBacks kCFTypeArrayCallBacks = {OBJECT_CALLBACKS};

@interface RobjcCFArray : NSMutableArray {
@public
    CFArrayCallBacks _callBacks;
    NSMutableData *_members;
}
@end

@implementation RobjcCFArray
// NSMutableArray's initializers are for its own storage.
- (instancetype)initWithCallBacks:(const CFArrayCallBacks *)callBacks {
    if (callBacks) _callBacks = *callBacks;
    _members = [NSMutableData new];
    return self;
}

- (void)dealloc {
    [self removeAllObjects];
    [_members release];
    [super dealloc];
}

- (NSUInteger)count { return _members.length / sizeof(id); }
- (void)addObject:(id)member { [self insertObject:member atIndex:self.count]; }
- (void)removeLastObject { [self removeObjectAtIndex:self.count - 1]; }
- (Class)classForCoder { return NSMutableArray.class; }
- (id)copyWithZone:(NSZone *)zone { return [self mutableCopyWithZone:zone]; }

- (id)mutableCopyWithZone:(NSZone *)zone {
    RobjcCFArray *copy = [[RobjcCFArray alloc] initWithCallBacks:&_callBacks];
    for (NSUInteger i = 0; i < self.count; i++) [copy addObject:self[i]];
    return copy;
}

- (id)objectAtIndex:(NSUInteger)index {
    if (index >= self.count) [NSException raise:NSRangeException format:@"index %lu is beyond a count of %lu", index, self.count];
    return ((const id *)_members.bytes)[index];
}

- (void)insertObject:(id)member atIndex:(NSUInteger)index {
    if (index > 0) [self objectAtIndex:index - 1];
    const void *held = RETAIN_MEMBER(_callBacks, (const void *)member);
    [_members replaceBytesInRange:NSMakeRange(index * sizeof held, 0) withBytes:&held length:sizeof held];
}

- (void)removeObjectAtIndex:(NSUInteger)index {
    id member = [self objectAtIndex:index];
    [_members replaceBytesInRange:NSMakeRange(index * sizeof member, sizeof member) withBytes:&member length:0];
    RELEASE_MEMBER(_callBacks, member);
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)member {
    id old = [self objectAtIndex:index];
    ((const void **)_members.mutableBytes)[index] = RETAIN_MEMBER(_callBacks, (const void *)member);
    RELEASE_MEMBER(_callBacks, old);
}

- (void)removeAllObjects {
    while (self.count) [self removeLastObject];
}
@end

CFMutableArrayRef CFArrayCreateMutable(CFAllocatorRef allocator, CFIndex capacity, const CFArrayCallBacks *callBacks) {
    if (callBacks == &kCFTypeArrayCallBacks) return (CFMutableArrayRef)[NSMutableArray new];
    return (CFMutableArrayRef)[[RobjcCFArray alloc] initWithCallBacks:callBacks];
}

CFArrayRef CFArrayCreate(CFAllocatorRef allocator, const void **values, CFIndex count, const CFArrayCallBacks *callBacks) {
    CFMutableArrayRef array = CFArrayCreateMutable(allocator, count, callBacks);
    for (CFIndex i = 0; i < count; i++) CFArrayAppendValue(array, values[i]);
    return array;
}

CFArrayRef CFArrayCreateCopy(CFAllocatorRef allocator, CFArrayRef array) { return (CFArrayRef)[(id)array copy]; }

CFMutableArrayRef CFArrayCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFArrayRef array) {
    return (CFMutableArrayRef)[(id)array mutableCopy];
}

CFIndex CFArrayGetCount(CFArrayRef array) { return [(NSArray *)array count]; }
const void *CFArrayGetValueAtIndex(CFArrayRef array, CFIndex index) { return [(NSArray *)array objectAtIndex:index]; }

void CFArrayGetValues(CFArrayRef array, CFRange range, const void **values) {
    for (CFIndex i = 0; i < range.length; i++) values[i] = CFArrayGetValueAtIndex(array, range.location + i);
}

CFIndex CFArrayGetFirstIndexOfValue(CFArrayRef array, CFRange range, const void *value) {
    CFArrayCallBacks callBacks = [(id)array isKindOfClass:RobjcCFArray.class] ? ((RobjcCFArray *)(id)array)->_callBacks : kCFTypeArrayCallBacks;
    for (CFIndex i = range.location; i < range.location + range.length; i++) {
        const void *member = CFArrayGetValueAtIndex(array, i);
        if (EQUAL_MEMBERS(callBacks, value, member)) return i;
    }
    return kCFNotFound;
}

Boolean CFArrayContainsValue(CFArrayRef array, CFRange range, const void *value) {
    return CFArrayGetFirstIndexOfValue(array, range, value) != kCFNotFound;
}

void CFArrayApplyFunction(CFArrayRef array, CFRange range, CFArrayApplierFunction applier, void *context) {
    for (CFIndex i = 0; i < range.length; i++) applier(CFArrayGetValueAtIndex(array, range.location + i), context);
}

void CFArrayAppendValue(CFMutableArrayRef array, const void *value) { [(NSMutableArray *)array addObject:(id)value]; }
void CFArrayRemoveValueAtIndex(CFMutableArrayRef array, CFIndex index) { [(NSMutableArray *)array removeObjectAtIndex:index]; }
void CFArrayRemoveAllValues(CFMutableArrayRef array) { [(NSMutableArray *)array removeAllObjects]; }

void CFArrayAppendArray(CFMutableArrayRef array, CFArrayRef other, CFRange range) {
    for (CFIndex i = 0; i < range.length; i++) CFArrayAppendValue(array, CFArrayGetValueAtIndex(other, range.location + i));
}

void CFArrayInsertValueAtIndex(CFMutableArrayRef array, CFIndex index, const void *value) {
    [(NSMutableArray *)array insertObject:(id)value atIndex:index];
}

void CFArraySetValueAtIndex(CFMutableArrayRef array, CFIndex index, const void *value) {
    if (index == CFArrayGetCount(array)) return CFArrayAppendValue(array, value);
    [(NSMutableArray *)array replaceObjectAtIndex:index withObject:(id)value];
}
