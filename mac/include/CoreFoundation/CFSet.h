/* Sets, of objects or of any pointers. */
#ifndef ROBJC_MAC_COREFOUNDATION_CFSET_H
#define ROBJC_MAC_COREFOUNDATION_CFSET_H
#pragma GCC system_header

#include <CoreFoundation/CFBase.h>

CF_EXTERN_C_BEGIN
CF_IMPLICIT_BRIDGING_ENABLED

typedef RobjcRetainCallBack CFSetRetainCallBack;
typedef RobjcReleaseCallBack CFSetReleaseCallBack;
typedef RobjcDescriptionCallBack CFSetCopyDescriptionCallBack;
typedef RobjcEqualCallBack CFSetEqualCallBack;
typedef RobjcHashCallBack CFSetHashCallBack;
typedef RobjcHashingCallBacks CFSetCallBacks;
extern const CFSetCallBacks kCFTypeSetCallBacks;

typedef const struct CF_BRIDGED_TYPE(NSSet) __CFSet *CFSetRef;
typedef struct CF_BRIDGED_MUTABLE_TYPE(NSMutableSet) __CFSet *CFMutableSetRef;
typedef void (*CFSetApplierFunction)(const void *value, void *context);

CFTypeID CFSetGetTypeID(void);
CFSetRef CFSetCreate(CFAllocatorRef allocator, const void **values, CFIndex count, const CFSetCallBacks *callBacks);
CFMutableSetRef CFSetCreateMutable(CFAllocatorRef allocator, CFIndex capacity, const CFSetCallBacks *callBacks);
CFIndex CFSetGetCount(CFSetRef set);
const void *CFSetGetValue(CFSetRef set, const void *value);
Boolean CFSetContainsValue(CFSetRef set, const void *value);
void CFSetGetValues(CFSetRef set, const void **values);
void CFSetApplyFunction(CFSetRef set, CFSetApplierFunction applier, void *context);
void CFSetAddValue(CFMutableSetRef set, const void *value);
void CFSetSetValue(CFMutableSetRef set, const void *value);
void CFSetRemoveValue(CFMutableSetRef set, const void *value);
void CFSetRemoveAllValues(CFMutableSetRef set);

CF_IMPLICIT_BRIDGING_DISABLED
CF_EXTERN_C_END

#endif
