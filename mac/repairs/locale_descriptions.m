// +instancesRespondToSelector: denies -descriptionWithLocale: for a class that only inherits NSObject's.
// The Mac's NSObject has none. A mock that claims the method gets it from `%@`, and takes it for an unexpected call.

#import "Repair.h"

static BOOL (*original)(id, SEL, SEL);

static BOOL instancesRespond(Class self, SEL _cmd, SEL selector) {
    if (!original(self, _cmd, selector)) return NO;
    if (!sel_isEqual(selector, @selector(descriptionWithLocale:)) && !sel_isEqual(selector, @selector(descriptionWithLocale:indent:))) return YES;
    return class_getInstanceMethod(self, selector) != class_getInstanceMethod([NSObject class], selector);
}

REPAIR(locale_descriptions) {
    original = replaceClassMethod("NSObject", "instancesRespondToSelector:", instancesRespond);
}
