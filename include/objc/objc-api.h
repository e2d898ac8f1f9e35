/* The annotation macros that sources written for Apple's headers use. */
#ifndef ROBJC_OBJC_API_H
#define ROBJC_OBJC_API_H

#include "objc-config.h"

#if ROBJC_DIALECT_APPLE

#ifndef OBJC_API_VERSION
#define OBJC_API_VERSION 2
#endif
#define OBJC_NO_GC 1
#define OBJC_NO_GC_API 1
#define NS_ENFORCE_NSOBJECT_DESIGNATED_INITIALIZER 1

#ifndef OBJC_IMPORT
#define OBJC_IMPORT extern
#endif
#ifndef OBJC_INLINE
#define OBJC_INLINE __inline__
#endif
#ifndef OBJC_COLD
#define OBJC_COLD __attribute__((__cold__))
#endif
#ifndef OBJC_DEPRECATED
#define OBJC_DEPRECATED(message) __attribute__((__deprecated__(message)))
#endif
#ifndef OBJC_UNAVAILABLE
#define OBJC_UNAVAILABLE(message) __attribute__((__unavailable__(message)))
#endif

#if __has_attribute(noescape)
#define OBJC_NOESCAPE __attribute__((__noescape__))
#else
#define OBJC_NOESCAPE
#endif
#if __has_attribute(not_tail_called)
#define OBJC_NOT_TAIL_CALLED __attribute__((__not_tail_called__))
#else
#define OBJC_NOT_TAIL_CALLED
#endif

/* Every function is available wherever robjc runs, and there is no Swift to refine anything for. */
#ifndef OBJC_AVAILABLE
#define OBJC_AVAILABLE(macos, ios, tvos, watchos, bridgeos)
#endif
#ifndef OBJC_SWIFT_UNAVAILABLE
#define OBJC_SWIFT_UNAVAILABLE(message)
#endif
#define OBJC_GC_UNAVAILABLE(message)
#define OBJC_REFINED_FOR_SWIFT
#define OBJC_ISA_AVAILABILITY

/* For `typedef OBJC_ENUM(type, name) { ... };` */
#if __has_extension(cxx_strong_enums) || __has_feature(objc_fixed_enum)
#define OBJC_ENUM(type, name) enum name : type name; enum name : type
#else
#define OBJC_ENUM(type, name) type name; enum
#endif
#define OBJC_OPTIONS(type, name) type name; enum

#ifndef __strong
#define __strong
#endif
#ifndef __autoreleasing
#define __autoreleasing
#endif
#if !defined(__clang__) && !defined(_Nullable)
#define _Nullable
#define _Nonnull
#define _Null_unspecified
#endif

#else
#include "runtime.h"
#endif

#endif
