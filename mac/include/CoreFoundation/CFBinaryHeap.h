/* Priority queues. */
#ifndef ROBJC_MAC_COREFOUNDATION_CFBINARYHEAP_H
#define ROBJC_MAC_COREFOUNDATION_CFBINARYHEAP_H

#include <CoreFoundation/CFBase.h>

CF_EXTERN_C_BEGIN
CF_IMPLICIT_BRIDGING_ENABLED

typedef struct CF_BRIDGED_MUTABLE_TYPE(id) __CFBinaryHeap *CFBinaryHeapRef;

typedef struct {
    CFIndex version;
    RobjcRetainCallBack retain;
    RobjcReleaseCallBack release;
    RobjcDescriptionCallBack copyDescription;
    CFComparisonResult (*compare)(const void *one, const void *other, void *info);
} CFBinaryHeapCallBacks;

typedef struct {
    CFIndex version;
    void *info;
    const void *(*retain)(const void *info);
    void (*release)(const void *info);
    CFStringRef (*copyDescription)(const void *info);
} CFBinaryHeapCompareContext;

CFBinaryHeapRef CFBinaryHeapCreate(CFAllocatorRef allocator, CFIndex capacity, const CFBinaryHeapCallBacks *callBacks,
                                   const CFBinaryHeapCompareContext *context);
CFIndex CFBinaryHeapGetCount(CFBinaryHeapRef heap);
const void *CFBinaryHeapGetMinimum(CFBinaryHeapRef heap);
Boolean CFBinaryHeapGetMinimumIfPresent(CFBinaryHeapRef heap, const void **value);
void CFBinaryHeapAddValue(CFBinaryHeapRef heap, const void *value);
void CFBinaryHeapRemoveMinimumValue(CFBinaryHeapRef heap);
void CFBinaryHeapRemoveAllValues(CFBinaryHeapRef heap);

CF_IMPLICIT_BRIDGING_DISABLED
CF_EXTERN_C_END

#endif
