/* Foundation, with what comes with it on a Mac. */
#ifndef ROBJC_MAC_FOUNDATION_FOUNDATION_H
#define ROBJC_MAC_FOUNDATION_FOUNDATION_H
#pragma GCC system_header

#include_next <Foundation/Foundation.h>

#include <CoreFoundation/CoreFoundation.h>
#include <CoreGraphics/CoreGraphics.h>
#import <Foundation/NSByteCountFormatter.h>

typedef NSString *NSHTTPCookiePropertyKey, *NSStreamPropertyKey, *NSValueTransformerName;

/* The classes that can be in a secure archive. The argument is a macro to apply to each. */
#define ROBJC_SECURE_CLASSES(each) \
    each(NSArray) each(NSAttributedString) each(NSData) each(NSDate) each(NSDictionary) each(NSError) each(NSIndexPath) \
    each(NSIndexSet) each(NSLocale) each(NSNull) each(NSOrderedSet) each(NSSet) each(NSString) \
    each(NSURL) each(NSUUID) each(NSValue)
#define ROBJC_DECLARE_SECURE(class) @interface class (RobjcMacSecure) <NSSecureCoding> @end
ROBJC_SECURE_CLASSES(ROBJC_DECLARE_SECURE)

/* Properties whose getters Foundation has under another name. */
@interface NSBundle (RobjcMacTypes)
@property(readonly, getter=isLoaded) BOOL loaded;
@end

@interface NSDateFormatter (RobjcMacTypes)
@property(getter=isLenient) BOOL lenient;
@end

@interface NSNumberFormatter (RobjcMacTypes)
@property(getter=isLenient) BOOL lenient;
@end

@interface NSFileWrapper (RobjcMacTypes)
@property(readonly, getter=isDirectory) BOOL directory;
@property(readonly, getter=isRegularFile) BOOL regularFile;
@property(readonly, getter=isSymbolicLink) BOOL symbolicLink;
@end

@interface NSPort (RobjcMacTypes)
@property(readonly, getter=isValid) BOOL valid;
@end

@interface NSTask (RobjcMacTypes)
@property(readonly, getter=isRunning) BOOL running;
@end

@interface NSTimeZone (RobjcMacTypes)
@property(readonly, getter=isDaylightSavingTime) BOOL daylightSavingTime;
@end

@interface NSUndoManager (RobjcMacTypes)
@property(readonly, getter=isRedoing) BOOL redoing;
@property(readonly, getter=isUndoing) BOOL undoing;
@property(readonly, getter=isUndoRegistrationEnabled) BOOL undoRegistrationEnabled;
@end

#endif
