/* Times, in seconds since 2001. */
#ifndef ROBJC_MAC_COREFOUNDATION_CFDATE_H
#define ROBJC_MAC_COREFOUNDATION_CFDATE_H
#pragma GCC system_header

#include <CoreFoundation/CFBase.h>

CF_EXTERN_C_BEGIN
CF_IMPLICIT_BRIDGING_ENABLED

typedef CFTimeInterval CFAbsoluteTime;
typedef const struct CF_BRIDGED_TYPE(NSDate) __CFDate *CFDateRef;
#define kCFAbsoluteTimeIntervalSince1970 978307200.0

CFAbsoluteTime CFAbsoluteTimeGetCurrent(void);
CFTypeID CFDateGetTypeID(void);
CFDateRef CFDateCreate(CFAllocatorRef allocator, CFAbsoluteTime time);
CFAbsoluteTime CFDateGetAbsoluteTime(CFDateRef date);
CFComparisonResult CFDateCompare(CFDateRef one, CFDateRef other, void *context);

CF_IMPLICIT_BRIDGING_DISABLED
CF_EXTERN_C_END

#endif
