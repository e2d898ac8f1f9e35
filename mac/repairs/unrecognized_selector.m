// -doesNotRecognizeSelector: raises in the Mac's words, which tests look for.

#import "Repair.h"

static void raiseUnrecognized(id self, SEL _cmd, SEL selector) {
    BOOL isClass = class_isMetaClass(object_getClass(self));
    [NSException raise:NSInvalidArgumentException
                format:@"%c[%s %s]: unrecognized selector sent to %s %p", isClass ? '+' : '-', object_getClassName(self),
                       sel_getName(selector), isClass ? "class" : "instance", self];
}

REPAIR(unrecognized_selector) {
    replaceInstanceMethod("NSObject", "doesNotRecognizeSelector:", raiseUnrecognized);
}
