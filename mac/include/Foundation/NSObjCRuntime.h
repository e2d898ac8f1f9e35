/* Foundation's annotations, as a Mac has them. */
#ifndef ROBJC_MAC_FOUNDATION_NSOBJCRUNTIME_H
#define ROBJC_MAC_FOUNDATION_NSOBJCRUNTIME_H
#pragma GCC system_header

#include_next <Foundation/NSObjCRuntime.h>

#include <CoreFoundation/CFBase.h>

#undef NS_UNAVAILABLE
#define NS_UNAVAILABLE UNAVAILABLE_ATTRIBUTE
#undef FOUNDATION_EXPORT
#define FOUNDATION_EXPORT OBJC_EXTERN
#define FOUNDATION_EXTERN OBJC_EXTERN
#define FOUNDATION_IMPORT OBJC_EXTERN
#define FOUNDATION_STATIC_INLINE static __inline__
#define FOUNDATION_EXTERN_INLINE extern __inline__
#define NS_INLINE CF_INLINE
#define NS_NOESCAPE CF_NOESCAPE
#define NS_PROTOCOL_REQUIRES_EXPLICIT_IMPLEMENTATION __attribute__((objc_protocol_requires_explicit_implementation))
#define NS_RELEASES_ARGUMENT __attribute__((ns_consumed))
#define NS_REPLACES_RECEIVER __attribute__((ns_consumes_self)) NS_RETURNS_RETAINED
#define NS_REQUIRES_PROPERTY_DEFINITIONS __attribute__((objc_requires_property_definitions))
#define NS_REQUIRES_SUPER __attribute__((objc_requires_super))
#define NS_RETURNS_INNER_POINTER __attribute__((objc_returns_inner_pointer))
#define NS_VALID_UNTIL_END_OF_SCOPE __attribute__((objc_precise_lifetime))
#define NS_WARN_UNUSED_RESULT __attribute__((warn_unused_result))
#define NS_AUTOMATED_REFCOUNT_WEAK_UNAVAILABLE __attribute__((objc_arc_weak_reference_unavailable))
#define NS_NONATOMIC_IOSONLY atomic
#define NS_CLOSED_ENUM(type, name) NS_ENUM(type, name)
#define NS_ERROR_ENUM(...) ROBJC_THIRD(__VA_ARGS__, ROBJC_NAMED_ERRORS, ROBJC_UNNAMED_ERRORS, ~)(__VA_ARGS__)
#define ROBJC_NAMED_ERRORS(domain, name) NS_ENUM(NSInteger, name)
#define ROBJC_UNNAMED_ERRORS(domain) NS_ENUM(NSInteger)
#define NS_HEADER_AUDIT_BEGIN(...) NS_ASSUME_NONNULL_BEGIN
#define NS_HEADER_AUDIT_END(...) NS_ASSUME_NONNULL_END

/* These speak to Swift, or of Apple's platforms. */
#define NS_AVAILABLE_IOS(...)
#define NS_CLASS_AVAILABLE_IOS(...)
#define NS_CLASS_DEPRECATED_IOS(...)
#define NS_DEPRECATED_IOS(...)
#define NS_DEPRECATED_WITH_REPLACEMENT_MAC(...)
#define NS_ENUM_AVAILABLE_IOS(...)
#define NS_ENUM_DEPRECATED_IOS(...)
#define NS_EXTENSION_UNAVAILABLE(...)
#define NS_EXTENSION_UNAVAILABLE_IOS(...)
#define NS_EXTENSION_UNAVAILABLE_MAC(...)
#define NS_EXTENSIBLE_STRING_ENUM
#define NS_REFINED_FOR_SWIFT
#define NS_STRING_ENUM
#define NS_SWIFT_ASYNC(...)
#define NS_SWIFT_ASYNC_NAME(...)
#define NS_SWIFT_ASYNC_NOTHROW
#define NS_SWIFT_ASYNC_THROWS_ON_FALSE(...)
#define NS_SWIFT_ASYNC_THROWS_ON_TRUE(...)
#define NS_SWIFT_BRIDGED_TYPEDEF
#define NS_SWIFT_DISABLE_ASYNC
#define NS_SWIFT_NAME(...)
#define NS_SWIFT_NONISOLATED
#define NS_SWIFT_NONSENDABLE
#define NS_SWIFT_NOTHROW
#define NS_SWIFT_SENDABLE
#define NS_SWIFT_UI_ACTOR
#define NS_SWIFT_UNAVAILABLE(...)
#define NS_SWIFT_UNAVAILABLE_FROM_ASYNC(...)
#define NS_TYPED_ENUM
#define NS_TYPED_EXTENSIBLE_ENUM

/* On a Mac, the type of a dictionary's keys has no bound. Foundation gives it one, `KeyT:id<NSCopying>`, which this drops. */
#undef GS_GENERIC_CLASS
#define GS_GENERIC_CLASS(class, ...) ROBJC_SECOND_OF(ROBJC_KEYS_OF_##class(__VA_ARGS__), ROBJC_AS_WRITTEN, ~)(class, __VA_ARGS__)
#define ROBJC_KEYS_OF_NSDictionary(key, ...) ROBJC_KEY_IS_##key
#define ROBJC_KEYS_OF_NSMutableDictionary(key, ...) ROBJC_KEY_IS_##key
#define ROBJC_KEY_IS___covariant ~, ROBJC_WITH_COVARIANT_KEY,
#define ROBJC_KEY_IS_KeyT ~, ROBJC_WITH_KEY,
#define ROBJC_AS_WRITTEN(class, ...) class<__VA_ARGS__>
#define ROBJC_WITH_COVARIANT_KEY(class, key, ...) class<__covariant KeyT, __VA_ARGS__>
#define ROBJC_WITH_KEY(class, key, ...) class<KeyT, __VA_ARGS__>

/* That of macOS 10.15. */
#define NSFoundationVersionNumber 1673.126

@class NSArray<__covariant ObjectType>;
typedef NSString *NSNotificationName, *NSRunLoopMode;

#endif
