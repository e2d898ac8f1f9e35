/* Percent escapes. */
#ifndef ROBJC_MAC_COREFOUNDATION_CFURL_H
#define ROBJC_MAC_COREFOUNDATION_CFURL_H
#pragma GCC system_header

#include <CoreFoundation/CFString.h>

CF_EXTERN_C_BEGIN
CF_IMPLICIT_BRIDGING_ENABLED

typedef const struct CF_BRIDGED_TYPE(NSURL) __CFURL *CFURLRef;

CFStringRef CFURLCreateStringByAddingPercentEscapes(CFAllocatorRef allocator, CFStringRef string, CFStringRef toLeave,
                                                    CFStringRef alsoToEscape, CFStringEncoding encoding);
/* A null `toLeaveEscaped` leaves every escape. */
CFStringRef CFURLCreateStringByReplacingPercentEscapes(CFAllocatorRef allocator, CFStringRef string, CFStringRef toLeaveEscaped);

CF_IMPLICIT_BRIDGING_DISABLED
CF_EXTERN_C_END

#endif
