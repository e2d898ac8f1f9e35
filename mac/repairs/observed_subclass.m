// Observing an object keeps its run-time subclass, also one that hides behind -class.
// Foundation derives its observing class from what -class answers, and so drops the subclass for good.
//
// Such an object gets an observing class from here. Foundation still keeps the observers and notifies them.

#import "Repair.h"

static void (*originalAdd)(id, SEL, id, NSString *, NSKeyValueObservingOptions, void *), (*originalRemove)(id, SEL, id, NSString *);
static const char prefix[] = "NSKVONotifying_";

static BOOL hasPrefix(Class candidate, const char *start) {
    return strncmp(class_getName(candidate), start, strlen(start)) == 0;
}

/// The observing class from here that `candidate` is or inherits from.
static Class observingClassOf(Class candidate) {
    while (candidate && !hasPrefix(candidate, prefix)) candidate = class_getSuperclass(candidate);
    return candidate;
}

static IMP inherited(id object, SEL selector) {
    return class_getMethodImplementation(class_getSuperclass(observingClassOf(object_getClass(object))), selector);
}

static void change(id object, NSString *key, void (^body)(void)) {
    BOOL notifies = [[object class] automaticallyNotifiesObserversForKey:key];
    if (notifies) [object willChangeValueForKey:key];
    body();
    if (notifies) [object didChangeValueForKey:key];
}

static void setter(void *interface, void *result, void **arguments, void *model) {
    id object = *(id *)arguments[0];
    SEL selector = *(SEL *)arguments[1];
    NSString *key = objc_getAssociatedObject(observingClassOf(object_getClass(object)), sel_getName(selector));
    IMP original = inherited(object, selector);
    change(object, key, ^{ LIBFFI(void, ffi_call, void *, IMP, void *, void **)(interface, original, result, arguments); });
}

/// Makes a function of these types that calls `setter`. It lasts as long as the process.
static IMP makeSetter(const char *types) {
    enum { roomForClosure = 256 };
    NSInvocation *model = [[NSInvocation invocationWithMethodSignature:[NSMethodSignature signatureWithObjCTypes:types]] retain];
    void *code, *closure = LIBFFI(void *, ffi_closure_alloc, size_t, void **)(roomForClosure, &code);
    if (!closure || LIBFFI(int, ffi_prep_closure_loc, void *, void *, void *, void *, void *)(closure, callInterface(model), setter, model, code))
        [NSException raise:NSMallocException format:@"robjc: cannot make an observing setter of types %s", types];
    return (IMP)code;
}

static void setValue(id self, SEL _cmd, id value, NSString *key) {
    IMP original = inherited(self, _cmd);
    change(self, key, ^{ ((void (*)(id, SEL, id, id))original)(self, _cmd, value, key); });
}

static void dealloc(id self, SEL _cmd) {
    [self setObservationInfo:NULL];
    ((void (*)(id, SEL))inherited(self, _cmd))(self, _cmd);
}

static Class makeObservingClass(Class parent) {
    const char *name = [[NSString stringWithFormat:@"%s%s", prefix, class_getName(parent)] UTF8String];
    Class observing = objc_lookUpClass(name);
    if (observing) return observing;
    observing = objc_allocateClassPair(parent, name, 0);
    class_addMethod(observing, @selector(setValue:forKey:), (IMP)setValue, "v32@0:8@16@24");
    class_addMethod(observing, @selector(dealloc), (IMP)dealloc, "v16@0:8");
    objc_registerClassPair(observing);
    return observing;
}

static void overrideSetter(Class observing, NSString *key) {
    if (![key length]) return;
    SEL selector = NSSelectorFromString([NSString stringWithFormat:@"set%@%@:", [[key substringToIndex:1] uppercaseString], [key substringFromIndex:1]]);
    Method method = class_getInstanceMethod(class_getSuperclass(observing), selector);
    if (!method || objc_getAssociatedObject(observing, sel_getName(selector))) return;
    objc_setAssociatedObject(observing, sel_getName(selector), key, OBJC_ASSOCIATION_COPY);
    class_addMethod(observing, selector, makeSetter(method_getTypeEncoding(method)), method_getTypeEncoding(method));
}

static BOOL isDisguised(id object) {
    Class real = object_getClass(object);
    return real != [object class] && !class_isMetaClass(real) && !hasPrefix(real, "GSKVO");
}

static void addObserver(id self, SEL _cmd, id observer, NSString *path, NSKeyValueObservingOptions options, void *context) {
    if (!isDisguised(self)) return originalAdd(self, _cmd, observer, path, options, context);
    Class wanted = object_getClass(self);
    @synchronized([NSObject class]) {
        if (!observingClassOf(wanted)) wanted = makeObservingClass(wanted);
        overrideSetter(observingClassOf(wanted), [[path componentsSeparatedByString:@"."] firstObject]);
    }
    originalAdd(self, _cmd, observer, path, options, context);
    object_setClass(self, wanted);
}

static void removeObserver(id self, SEL _cmd, id observer, NSString *path) {
    Class before = isDisguised(self) ? object_getClass(self) : Nil;
    originalRemove(self, _cmd, observer, path);
    if (before) object_setClass(self, hasPrefix(before, prefix) && ![self observationInfo] ? class_getSuperclass(before) : before);
}

REPAIR(observed_subclass) {
    originalAdd = replaceInstanceMethod("NSObject", "addObserver:forKeyPath:options:context:", addObserver);
    originalRemove = replaceInstanceMethod("NSObject", "removeObserver:forKeyPath:", removeObserver);
}
