// A message for which the receiver has no signature goes to -doesNotRecognizeSelector:.
// Foundation takes the types of any class's method of that name and forwards it, or else raises without asking.

#import <objc/message.h>

#import "Repair.h"

static IMP (*original)(id, SEL);

static BOOL overrides(Class owner, SEL selector) {
    return class_getInstanceMethod(owner, selector) != class_getInstanceMethod([NSObject class], selector);
}

/// A proxy that is written for GNUstep needs only -forwardInvocation:, and would never work on a Mac.
static BOOL reliesOnSelectorTypes(Class owner) {
    return overrides(owner, @selector(forwardInvocation:)) && !overrides(owner, @selector(methodSignatureForSelector:)) &&
           !overrides(owner, @selector(doesNotRecognizeSelector:));
}

static IMP forward(id receiver, SEL selector) {
    // Code from gcc sends selectors with types, and may rely on those.
    Class owner = object_getClass(receiver);
    BOOL mustAsk = !sel_getTypeEncoding(selector) && class_respondsToSelector(owner, @selector(methodSignatureForSelector:)) &&
                   class_respondsToSelector(owner, @selector(doesNotRecognizeSelector:));
    if (mustAsk && ![receiver methodSignatureForSelector:selector] && !reliesOnSelectorTypes(owner))
        [receiver doesNotRecognizeSelector:selector];
    return original(receiver, selector);
}

REPAIR(forwarding_signature) {
    original = __objc_msg_forward2;
    if (original) __objc_msg_forward2 = forward;
}
