/* CoreFoundation's types and what they have in common. Each is a Foundation object, and its functions send messages. */
#ifndef ROBJC_MAC_COREFOUNDATION_CFBASE_H
#define ROBJC_MAC_COREFOUNDATION_CFBASE_H
#pragma GCC system_header

#include <AvailabilityMacros.h>
#include <MacTypes.h>
#include <TargetConditionals.h>
#include <stdarg.h>
#include <stddef.h>
#include <sys/cdefs.h>

#define CF_EXTERN_C_BEGIN __BEGIN_DECLS
#define CF_EXTERN_C_END __END_DECLS
#define CF_EXPORT extern
#define CF_INLINE static __inline__ __attribute__((__always_inline__))
#define CF_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define CF_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#define CF_IMPLICIT_BRIDGING_ENABLED _Pragma("clang arc_cf_code_audited begin")
#define CF_IMPLICIT_BRIDGING_DISABLED _Pragma("clang arc_cf_code_audited end")
#define CF_BRIDGED_TYPE(type) __attribute__((objc_bridge(type)))
#define CF_BRIDGED_MUTABLE_TYPE(type) __attribute__((objc_bridge_mutable(type)))
#define CF_CONSUMED __attribute__((cf_consumed))
#define CF_RELEASES_ARGUMENT CF_CONSUMED
#define CF_RETURNS_NOT_RETAINED __attribute__((cf_returns_not_retained))
#define CF_RETURNS_RETAINED __attribute__((cf_returns_retained))
#define CF_NOESCAPE __attribute__((__noescape__))
#define CF_FORMAT_FUNCTION(position, first) __attribute__((format(CFString, position, first)))
#define CF_AVAILABLE(...)
#define CF_DEPRECATED(...)
#define CF_REFINED_FOR_SWIFT
#define CF_SWIFT_NAME(name)
#define CF_SWIFT_UNAVAILABLE(message)

#define ROBJC_NAMED_ENUM(type, name) enum name : type name; enum name : type
#define ROBJC_UNNAMED_ENUM(type) enum : type
#define ROBJC_THIRD(first, second, third, ...) third
#define CF_ENUM(...) ROBJC_THIRD(__VA_ARGS__, ROBJC_NAMED_ENUM, ROBJC_UNNAMED_ENUM, ~)(__VA_ARGS__)
#define CF_OPTIONS(type, name) type name; enum : type

/* Newer compilers object to CF_ENUM's forward declaration, unless it comes from a system header's macro on a Mac. */
#if __has_warning("-Welaborated-enum-base")
#pragma clang diagnostic ignored "-Welaborated-enum-base"
#endif

typedef long CFIndex;
typedef unsigned long CFHashCode;
typedef unsigned long CFOptionFlags;
typedef unsigned long CFTypeID;
typedef double CFTimeInterval;

typedef const CF_BRIDGED_TYPE(id) void *CFTypeRef;
typedef CFTypeRef CFPropertyListRef;
typedef const struct CF_BRIDGED_TYPE(id) __CFAllocator *CFAllocatorRef;
typedef struct CF_BRIDGED_TYPE(NSError) __CFError *CFErrorRef;
typedef const struct CF_BRIDGED_TYPE(NSNull) __CFNull *CFNullRef;
typedef const struct CF_BRIDGED_TYPE(NSLocale) __CFLocale *CFLocaleRef;
typedef const struct CF_BRIDGED_TYPE(NSString) __CFString *CFStringRef;
typedef struct CF_BRIDGED_MUTABLE_TYPE(NSMutableString) __CFString *CFMutableStringRef;

typedef CFIndex CFComparisonResult;
enum { kCFCompareLessThan = -1, kCFCompareEqualTo, kCFCompareGreaterThan };
enum { kCFNotFound = -1 };

typedef struct {
    CFIndex location;
    CFIndex length;
} CFRange;

CF_INLINE CFRange CFRangeMake(CFIndex location, CFIndex length) {
    CFRange range = {location, length};
    return range;
}

/* All memory comes from malloc. As a deallocator, kCFAllocatorNull leaves the bytes to the caller. */
#define kCFAllocatorDefault ((CFAllocatorRef)0)
#define kCFAllocatorMalloc kCFAllocatorDefault
#define kCFAllocatorSystemDefault kCFAllocatorDefault
#define kCFAllocatorNull ((CFAllocatorRef)kCFNull)
#define CFAllocatorGetDefault() kCFAllocatorDefault
#define kCFNull robjc_CFNullGet()

#define kCFCoreFoundationVersionNumber 1673.126

CF_EXTERN_C_BEGIN

CFTypeRef CFRetain(CFTypeRef object);
void CFRelease(CFTypeRef object);
CFTypeRef CFAutorelease(CFTypeRef CF_CONSUMED object);

CF_IMPLICIT_BRIDGING_ENABLED
CFIndex CFGetRetainCount(CFTypeRef object);
CFTypeID CFGetTypeID(CFTypeRef object);
Boolean CFEqual(CFTypeRef one, CFTypeRef other);
CFHashCode CFHash(CFTypeRef object);
CFStringRef CFCopyDescription(CFTypeRef object);
void CFShow(CFTypeRef object);

CFNullRef robjc_CFNullGet(void);
CFTypeID CFNullGetTypeID(void);
CFLocaleRef CFLocaleCopyCurrent(void);
CFLocaleRef CFLocaleCreate(CFAllocatorRef allocator, CFStringRef identifier);
CF_IMPLICIT_BRIDGING_DISABLED

/* The callbacks with which a collection holds and compares its members. Each may be null. */
typedef const void *(*RobjcRetainCallBack)(CFAllocatorRef allocator, const void *member);
typedef void (*RobjcReleaseCallBack)(CFAllocatorRef allocator, const void *member);
typedef CFStringRef (*RobjcDescriptionCallBack)(const void *member);
typedef Boolean (*RobjcEqualCallBack)(const void *one, const void *other);
typedef CFHashCode (*RobjcHashCallBack)(const void *member);

typedef struct {
    CFIndex version;
    RobjcRetainCallBack retain;
    RobjcReleaseCallBack release;
    RobjcDescriptionCallBack copyDescription;
    RobjcEqualCallBack equal;
} RobjcCallBacks;

typedef struct {
    CFIndex version;
    RobjcRetainCallBack retain;
    RobjcReleaseCallBack release;
    RobjcDescriptionCallBack copyDescription;
    RobjcEqualCallBack equal;
    RobjcHashCallBack hash;
} RobjcHashingCallBacks;

CF_EXTERN_C_END

#endif
