// Observing an object keeps its run-time subclass, also one that hides behind -class.
// Foundation derives its observing class from what -class answers, and so drops the subclass for good.
//
// As on a Mac, -class then answers with the subclass for as long as the object is observed.

#import "Repair.h"

static void (*originalAdd)(id, SEL, id, NSString *, NSKeyValueObservingOptions, void *), (*originalRemove)(id, SEL, id, NSString *);

/// The object's class, if that is neither what -class says nor Foundation's observing class.
static Class hiddenClassOf(id object) {
    Class real = object_getClass(object);
    return real == [object class] || class_isMetaClass(real) || strncmp(class_getName(real), "GSKVO", 5) == 0 ? Nil : real;
}

static Class revealedClass(id self, SEL _cmd) {
    return class_getSuperclass(object_getClass(self));
}

/// A subclass whose -class gives `hidden` away.
static Class revealing(Class hidden) {
    const char *name = [[NSString stringWithFormat:@"RobjcRevealing_%s", class_getName(hidden)] UTF8String];
    @synchronized(hidden) {
        Class subclass = objc_lookUpClass(name);
        if (subclass) return subclass;
        subclass = objc_allocateClassPair(hidden, name, 0);
        class_addMethod(subclass, @selector(class), (IMP)revealedClass, "#16@0:8");
        objc_registerClassPair(subclass);
        return subclass;
    }
}

static void addObserver(id self, SEL _cmd, id observer, NSString *path, NSKeyValueObservingOptions options, void *context) {
    // Foundation changes the class only for the first observer.
    Class hidden = hiddenClassOf(self);
    if (hidden && ![self observationInfo]) object_setClass(self, revealing(hidden));
    originalAdd(self, _cmd, observer, path, options, context);
}

/// A subclass may also have been put on top of the observing class, or in its place.
static void removeObserver(id self, SEL _cmd, id observer, NSString *path) {
    Class hidden = hiddenClassOf(self);
    originalRemove(self, _cmd, observer, path);
    if (hidden) object_setClass(self, hidden);
}

REPAIR(observed_subclass) {
    originalAdd = replaceInstanceMethod("NSObject", "addObserver:forKeyPath:options:context:", addObserver);
    originalRemove = replaceInstanceMethod("NSObject", "removeObserver:forKeyPath:", removeObserver);
}
