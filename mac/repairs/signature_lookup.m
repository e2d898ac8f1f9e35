// -methodSignatureForSelector: finds a method that the class resolves, or that only a protocol of the class declares.
// Foundation does not ask the resolver of a class of its own. It asks no protocol, so a delegate's proxy fails on each
// optional method that the delegate lacks.

#import "Repair.h"

static id (*originalForObject)(id, SEL, SEL), (*originalForInstances)(id, SEL, SEL);

static NSMethodSignature *declaredSignature(Class owner, SEL selector) {
    BOOL isInstanceMethod = !class_isMetaClass(owner);
    const char *types = NULL;
    for (; owner && !types; owner = class_getSuperclass(owner)) {
        unsigned count;
        Protocol **protocols = class_copyProtocolList(class_isMetaClass(owner) ? objc_lookUpClass(class_getName(owner)) : owner, &count);
        for (unsigned i = 0; i < count && !types; i++)
            types = protocol_getMethodDescription(protocols[i], selector, YES, isInstanceMethod).types
                        ?: protocol_getMethodDescription(protocols[i], selector, NO, isInstanceMethod).types;
        free(protocols);
    }
    return types ? [NSMethodSignature signatureWithObjCTypes:types] : nil;
}

static NSMethodSignature *forObject(id self, SEL _cmd, SEL selector) {
    if (!selector) return nil;
    NSMethodSignature *signature = originalForObject(self, _cmd, selector);
    if (signature) return signature;
    // This call asks the resolver.
    Class owner = object_getClass(self);
    Method method = class_isMetaClass(owner) ? class_getClassMethod(self, selector) : class_getInstanceMethod(owner, selector);
    return method ? [NSMethodSignature signatureWithObjCTypes:method_getTypeEncoding(method)] : declaredSignature(owner, selector);
}

static NSMethodSignature *forInstances(Class self, SEL _cmd, SEL selector) {
    return originalForInstances(self, _cmd, selector) ?: declaredSignature(self, selector);
}

REPAIR(signature_lookup) {
    originalForObject = replaceInstanceMethod("NSObject", "methodSignatureForSelector:", forObject);
    originalForInstances = replaceClassMethod("NSObject", "instanceMethodSignatureForSelector:", forInstances);
}
