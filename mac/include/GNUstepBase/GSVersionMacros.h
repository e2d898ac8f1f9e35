/* Every header of Foundation starts with this one, so the layer over them does too.
 *
 * The layer is a header of the same name for each one that differs from a Mac's. It includes the installed one, and:
 * - adds what is missing. Constants and types are macros, so that they also hold over a Foundation that has them;
 * - gives a factory method the result `instancetype`. A category cannot, because the class's own declaration wins. But
 *   that declaration inherits the result from a protocol, which a macro slips into the class's list of protocols;
 * - gives another method a more exact type, by renaming the installed declaration to `robjc_untyped_...` with a macro.
 * A header first imports what the installed one does, so that its macros reach no further. */
#ifndef ROBJC_MAC_GSVERSIONMACROS_H
#define ROBJC_MAC_GSVERSIONMACROS_H
#pragma GCC system_header

#include <AvailabilityMacros.h>
#include <TargetConditionals.h>

/* Given a version of macOS, Foundation would hide its declarations of later ones, and of its own additions. */
#pragma push_macro("MAC_OS_X_VERSION_MAX_ALLOWED")
#undef MAC_OS_X_VERSION_MAX_ALLOWED
#include_next <GNUstepBase/GSVersionMacros.h>
#pragma pop_macro("MAC_OS_X_VERSION_MAX_ALLOWED")

/* Ivars slide, so a subclass need not see its superclass's. They are hidden in the classes that Mac code subclasses, where
 * their names would clash with its own. A subclass of any other class may use them, as Foundation allows. */
#undef GS_EXPOSE
#define GS_EXPOSE(class) (!defined(ROBJC_HIDES_##class) || defined(EXPOSE_##class##_IVARS))
#define ROBJC_HIDES_NSCache
#define ROBJC_HIDES_NSCondition
#define ROBJC_HIDES_NSConditionLock
#define ROBJC_HIDES_NSDateFormatter
#define ROBJC_HIDES_NSError
#define ROBJC_HIDES_NSException
#define ROBJC_HIDES_NSLock
#define ROBJC_HIDES_NSNumberFormatter
#define ROBJC_HIDES_NSProgress
#define ROBJC_HIDES_NSRecursiveLock
#define ROBJC_HIDES_NSSortDescriptor
#define ROBJC_HIDES_NSThread
#define ROBJC_HIDES_NSURLConnection
#define ROBJC_HIDES_NSURLProtocol
#define ROBJC_HIDES_NSURLRequest
#define ROBJC_HIDES_NSURLResponse

#endif
