/* The integer types of NSObject's methods. */
#ifndef ROBJC_NSOBJCRUNTIME_H
#define ROBJC_NSOBJCRUNTIME_H

#include <limits.h>

#include "objc.h"

#if defined(__OBJC__) && defined(ROBJC_MAC)
#import <Foundation/NSObjCRuntime.h>
#elif !defined(NSIntegerMax)
typedef long NSInteger;
typedef unsigned long NSUInteger;
#define NSIntegerMin LONG_MIN
#define NSIntegerMax LONG_MAX
#define NSUIntegerMax ULONG_MAX
#endif
#define NSINTEGER_DEFINED 1

#ifndef NS_DESIGNATED_INITIALIZER
#if __has_attribute(objc_designated_initializer)
#define NS_DESIGNATED_INITIALIZER __attribute__((__objc_designated_initializer__))
#else
#define NS_DESIGNATED_INITIALIZER
#endif
#endif

#endif
