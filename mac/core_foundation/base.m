// What all of CoreFoundation's types have in common.
#import <Foundation/Foundation.h>
#include <objc/objc-arc.h>

static id nonnull(CFTypeRef object, const char *function) {
    if (object) return (id)object;
    fprintf(stderr, "robjc: %s() was called with NULL\n", function);
    abort();
}

CFTypeRef CFRetain(CFTypeRef object) { return objc_retain(nonnull(object, __func__)); }
void CFRelease(CFTypeRef object) { objc_release(nonnull(object, __func__)); }
CFTypeRef CFAutorelease(CFTypeRef CF_CONSUMED object) { return objc_autorelease(nonnull(object, __func__)); }
CFIndex CFGetRetainCount(CFTypeRef object) { return (CFIndex)[nonnull(object, __func__) retainCount]; }
Boolean CFEqual(CFTypeRef one, CFTypeRef other) { return one == other || [(id)one isEqual:(id)other]; }
CFHashCode CFHash(CFTypeRef object) { return [(id)object hash]; }
CFStringRef CFCopyDescription(CFTypeRef object) { return (CFStringRef)[[(id)object description] copy]; }

void CFShow(CFTypeRef object) {
    @autoreleasepool {
        fprintf(stderr, "%s\n", [(id)object description].UTF8String ?: "(null)");
    }
}

CFNullRef robjc_CFNullGet(void) { return (CFNullRef)NSNull.null; }
CFLocaleRef CFLocaleCopyCurrent(void) { return (CFLocaleRef)[NSLocale.currentLocale retain]; }

CFLocaleRef CFLocaleCreate(CFAllocatorRef allocator, CFStringRef identifier) {
    return (CFLocaleRef)[[NSLocale alloc] initWithLocaleIdentifier:(id)identifier];
}

// A type's identifier is the address of its class. Truth values have no public class.
CFTypeID CFArrayGetTypeID(void) { return (CFTypeID)NSArray.class; }
CFTypeID CFBooleanGetTypeID(void) { return 2; }
CFTypeID CFDataGetTypeID(void) { return (CFTypeID)NSData.class; }
CFTypeID CFDateGetTypeID(void) { return (CFTypeID)NSDate.class; }
CFTypeID CFDictionaryGetTypeID(void) { return (CFTypeID)NSDictionary.class; }
CFTypeID CFNullGetTypeID(void) { return (CFTypeID)NSNull.class; }
CFTypeID CFNumberGetTypeID(void) { return (CFTypeID)NSNumber.class; }
CFTypeID CFSetGetTypeID(void) { return (CFTypeID)NSSet.class; }
CFTypeID CFStringGetTypeID(void) { return (CFTypeID)NSString.class; }

CFTypeID CFGetTypeID(CFTypeRef object) {
    if (object == kCFBooleanTrue || object == kCFBooleanFalse) return CFBooleanGetTypeID();
    Class types[] = {NSString.class, NSNumber.class, NSArray.class, NSDictionary.class,
                     NSData.class,   NSDate.class,   NSNull.class,  NSSet.class};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        if ([(id)object isKindOfClass:types[i]]) return (CFTypeID)types[i];
    }
    return 1;
}
