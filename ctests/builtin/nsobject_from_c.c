// A plain C program finds NSObject, its protocol, and the class of protocols.
#include <objc/message.h>
#include <objc/runtime.h>

#include "check.h"

int main(void) {
    Class root = objc_getClass("NSObject");
    Protocol *protocol = objc_getProtocol("NSObject");
    CHECK(class_conformsToProtocol(root, protocol));
    CHECK_STR(protocol_getMethodDescription(protocol, sel_registerName("hash"), YES, YES).types, "Q16@0:8");
    CHECK(protocol_getMethodDescription(protocol, sel_registerName("debugDescription"), NO, YES).name != NULL);
    CHECK(class_getInstanceVariable(root, "isa") != NULL);

    CHECK(object_getClass((id)protocol) == objc_getClass("Protocol"));
    CHECK(class_getSuperclass(objc_getClass("Protocol")) == root);
    const char *(*send_for_name)(Protocol *, SEL) = (const char *(*)(Protocol *, SEL))objc_msgSend;
    CHECK_STR(send_for_name(protocol, sel_registerName("name")), "NSObject");
    return 0;
}
