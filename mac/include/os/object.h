/* System objects, such as queues and logs. They are Objective-C objects, which C sees as opaque pointers. */
#ifndef ROBJC_MAC_OS_OBJECT_H
#define ROBJC_MAC_OS_OBJECT_H
#pragma GCC system_header

#include <os/base.h>

#ifdef __OBJC__
#define OS_OBJECT_HAVE_OBJC_SUPPORT 1
#else
#define OS_OBJECT_HAVE_OBJC_SUPPORT 0
#endif
#ifndef OS_OBJECT_USE_OBJC
#define OS_OBJECT_USE_OBJC OS_OBJECT_HAVE_OBJC_SUPPORT
#endif

#if OS_OBJECT_USE_OBJC
#import <Foundation/NSObject.h>

#define OS_OBJECT_DECL(name) @protocol OS_##name <NSObject> @end typedef NSObject<OS_##name> *name##_t
#define OS_OBJECT_DECL_SUBCLASS(name, parent) @protocol OS_##name <OS_##parent> @end typedef NSObject<OS_##name> *name##_t
#define OS_OBJECT_RETURNS_RETAINED __attribute__((__ns_returns_retained__))
#define OS_OBJECT_BRIDGE __bridge
#else
#define OS_OBJECT_DECL(name) typedef void *name##_t
#define OS_OBJECT_DECL_SUBCLASS(name, parent) typedef struct name##_s *name##_t
#define OS_OBJECT_RETURNS_RETAINED
#define OS_OBJECT_BRIDGE
#endif

#if OS_OBJECT_USE_OBJC && __has_feature(objc_arc)
#define OS_OBJECT_USE_OBJC_RETAIN_RELEASE 1
#else
#define OS_OBJECT_USE_OBJC_RETAIN_RELEASE 0
#endif

__BEGIN_DECLS
void *os_retain(void *object);
void os_release(void *object);
__END_DECLS

#endif
