// NSProxy's subclasses answer the questions that every class answers on a Mac. Foundation forwards them, and raises.

#import "Repair.h"

REPAIR(proxy_classes) {
    // NSObject's implementations of these ask only the runtime.
    static const char *const names[] = {
        "isSubclassOfClass:", "instancesRespondToSelector:", "instanceMethodSignatureForSelector:", "conformsToProtocol:",
        "resolveInstanceMethod:", "resolveClassMethod:",
    };
    Class proxy = object_getClass((id)objc_lookUpClass("NSProxy"));
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        Method method = class_getClassMethod(objc_lookUpClass("NSObject"), sel_registerName(names[i]));
        class_addMethod(proxy, method_getName(method), method_getImplementation(method), method_getTypeEncoding(method));
    }
}
