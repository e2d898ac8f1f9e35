/* Unique identifiers. */
#ifndef ROBJC_MAC_COREFOUNDATION_CFUUID_H
#define ROBJC_MAC_COREFOUNDATION_CFUUID_H
#pragma GCC system_header

#include <CoreFoundation/CFBase.h>

CF_EXTERN_C_BEGIN
CF_IMPLICIT_BRIDGING_ENABLED

typedef const struct CF_BRIDGED_TYPE(id) __CFUUID *CFUUIDRef;
typedef struct {
    UInt8 byte0, byte1, byte2, byte3, byte4, byte5, byte6, byte7, byte8, byte9, byte10, byte11, byte12, byte13, byte14, byte15;
} CFUUIDBytes;

CFUUIDRef CFUUIDCreate(CFAllocatorRef allocator);
CFUUIDRef CFUUIDCreateFromString(CFAllocatorRef allocator, CFStringRef string);
CFStringRef CFUUIDCreateString(CFAllocatorRef allocator, CFUUIDRef identifier);
CFUUIDBytes CFUUIDGetUUIDBytes(CFUUIDRef identifier);

CF_IMPLICIT_BRIDGING_DISABLED
CF_EXTERN_C_END

#endif
