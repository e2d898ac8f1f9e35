// Priority queues. The children of member i are 2i + 1 and 2i + 2, and neither is less than it.
#import <Foundation/Foundation.h>

#include "members.h"

@interface RobjcCFBinaryHeap : NSObject {
@public
    CFBinaryHeapCallBacks _callBacks;
    CFBinaryHeapCompareContext _context;
    NSMutableData *_members;
}
@end

@implementation RobjcCFBinaryHeap
- (void)dealloc {
    CFBinaryHeapRemoveAllValues((CFBinaryHeapRef)self);
    if (_context.release) _context.release(_context.info);
    [_members release];
    [super dealloc];
}

// Puts a parent and its child in order, and tells whether that moved them.
- (BOOL)order:(CFIndex)parent before:(CFIndex)child {
    if (![self is:child lessThan:parent]) return NO;
    const void **members = _members.mutableBytes, *greater = members[parent];
    members[parent] = members[child], members[child] = greater;
    return YES;
}

- (BOOL)is:(CFIndex)one lessThan:(CFIndex)other {
    const void *const *members = _members.bytes;
    return _callBacks.compare ? _callBacks.compare(members[one], members[other], _context.info) < 0 : members[one] < members[other];
}
@end

CFBinaryHeapRef CFBinaryHeapCreate(CFAllocatorRef allocator, CFIndex capacity, const CFBinaryHeapCallBacks *callBacks,
                                   const CFBinaryHeapCompareContext *context) {
    RobjcCFBinaryHeap *heap = [RobjcCFBinaryHeap new];
    heap->_members = [NSMutableData new];
    if (callBacks) heap->_callBacks = *callBacks;
    if (context) heap->_context = *context;
    if (context && context->retain) heap->_context.info = (void *)context->retain(context->info);
    return (CFBinaryHeapRef)heap;
}

CFIndex CFBinaryHeapGetCount(CFBinaryHeapRef heap) { return ((RobjcCFBinaryHeap *)heap)->_members.length / sizeof(void *); }

const void *CFBinaryHeapGetMinimum(CFBinaryHeapRef heap) {
    return CFBinaryHeapGetCount(heap) ? *(const void *const *)((RobjcCFBinaryHeap *)heap)->_members.bytes : NULL;
}

Boolean CFBinaryHeapGetMinimumIfPresent(CFBinaryHeapRef heap, const void **value) {
    if (CFBinaryHeapGetCount(heap) && value) *value = CFBinaryHeapGetMinimum(heap);
    return CFBinaryHeapGetCount(heap) > 0;
}

void CFBinaryHeapAddValue(CFBinaryHeapRef reference, const void *value) {
    RobjcCFBinaryHeap *heap = (id)reference;
    CFIndex at = CFBinaryHeapGetCount(reference);
    value = RETAIN_MEMBER(heap->_callBacks, value);
    [heap->_members appendBytes:&value length:sizeof value];
    while (at > 0 && [heap order:(at - 1) / 2 before:at]) at = (at - 1) / 2;
}

void CFBinaryHeapRemoveMinimumValue(CFBinaryHeapRef reference) {
    RobjcCFBinaryHeap *heap = (id)reference;
    CFIndex count = CFBinaryHeapGetCount(reference) - 1;
    if (count < 0) return;
    const void **members = heap->_members.mutableBytes, *least = members[0];
    members[0] = members[count];
    heap->_members.length = count * sizeof least;
    for (CFIndex at = 0, child; (child = 2 * at + 1) < count; at = child) {
        if (child + 1 < count && [heap is:child + 1 lessThan:child]) child++;
        if (![heap order:at before:child]) break;
    }
    RELEASE_MEMBER(heap->_callBacks, least);
}

void CFBinaryHeapRemoveAllValues(CFBinaryHeapRef reference) {
    RobjcCFBinaryHeap *heap = (id)reference;
    for (CFIndex i = 0; i < CFBinaryHeapGetCount(reference); i++) {
        RELEASE_MEMBER(heap->_callBacks, ((const void *const *)heap->_members.bytes)[i]);
    }
    heap->_members.length = 0;
}
