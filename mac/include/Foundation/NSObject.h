/* The root class, and the casts to and from CoreFoundation. */
#ifndef ROBJC_MAC_FOUNDATION_NSOBJECT_H
#define ROBJC_MAC_FOUNDATION_NSOBJECT_H
#pragma GCC system_header

#include_next <Foundation/NSObject.h>

@interface NSObject (RobjcMac)
@property(readonly, copy) NSString *debugDescription;
+ (NSString *)debugDescription;
+ (NSString *)description;
+ (NSUInteger)hash;
+ (Class)superclass;
+ (BOOL)conformsToProtocol:(Protocol *)protocol;
@end

#if __has_feature(objc_arc)
NS_INLINE CF_RETURNS_RETAINED CFTypeRef CFBridgingRetain(id object) { return (__bridge_retained CFTypeRef)object; }
NS_INLINE id CFBridgingRelease(CFTypeRef CF_CONSUMED object) { return (__bridge_transfer id)object; }
#else
NS_INLINE CF_RETURNS_RETAINED CFTypeRef CFBridgingRetain(id object) { return (CFTypeRef)[object retain]; }
NS_INLINE id CFBridgingRelease(CFTypeRef CF_CONSUMED object) { return [(id)object autorelease]; }
#endif

#endif
