// What programs written for objc4 count on getting for a null argument.
#include <objc/objc-sync.h>

#include "dynamic.h"

#define CHECK_EMPTY(function, ...)                                \
    do {                                                          \
        unsigned count = 9;                                       \
        CHECK(function(__VA_ARGS__, &count) == NULL && !count);   \
    } while (0)

int main(void) {
    Class root = objc_getClass("NSObject");
    SEL init = sel_registerName("init");
    CHECK_STR(class_getName(Nil), "nil");
    CHECK_STR(object_getClassName(nil), "nil");
    CHECK_STR(sel_getName(NULL), "<null selector>");
    CHECK_STR(protocol_getName(NULL), "nil");
    CHECK(!sel_registerName(NULL) && !objc_getClass(NULL) && !objc_lookUpClass(NULL));
    CHECK(!object_getClass(nil) && !object_setClass(nil, root) && !object_isClass(nil) && !object_dispose(nil));
    CHECK(!class_getSuperclass(Nil) && !class_isMetaClass(Nil) && !class_getInstanceSize(Nil) && !class_getVersion(Nil));
    CHECK(!class_createInstance(Nil, 0) && !objc_constructInstance(root, NULL));
    CHECK(!class_getInstanceMethod(Nil, init) && !class_getInstanceMethod(root, NULL));
    CHECK(!class_getMethodImplementation(Nil, init) && !class_getMethodImplementation(root, NULL));
    CHECK(!class_respondsToSelector(Nil, init) && !class_respondsToSelector(root, NULL));
    CHECK(!class_conformsToProtocol(root, NULL) && !class_addProtocol(Nil, objc_getProtocol("NSObject")));
    CHECK(!method_getName(NULL) && !method_getImplementation(NULL) && !method_getNumberOfArguments(NULL));
    CHECK(!ivar_getName(NULL) && !ivar_getOffset(NULL) && !object_getIvar(nil, NULL));
    CHECK_EMPTY(class_copyMethodList, Nil);
    CHECK_EMPTY(class_copyIvarList, Nil);
    CHECK_EMPTY(class_copyPropertyList, Nil);
    CHECK_EMPTY(class_copyProtocolList, Nil);
    CHECK_EMPTY(protocol_copyMethodDescriptionList, NULL, YES, YES);
    CHECK_EMPTY(property_copyAttributeList, NULL);
    CHECK(objc_sync_enter(nil) == OBJC_SYNC_SUCCESS && objc_sync_exit(nil) == OBJC_SYNC_SUCCESS);

    Method method = class_getInstanceMethod(root, init);
    IMP before = method_getImplementation(method);
    CHECK(!method_setImplementation(method, NULL));
    method_exchangeImplementations(method, NULL);
    CHECK(method_getImplementation(method) == before);
    return 0;
}
