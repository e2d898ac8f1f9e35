// Object, Protocol and NXConstantString behave as GCC's do, and are robjc's even when GCC's library is loaded too.
//@ abis: gcc
//@ runtime: shared static drop-in preload
//@ flags: -fconstant-string-class=NXConstantString
#include <objc/NXConstStr.h>
#include <objc/Protocol.h>
#include <objc/runtime.h>

#include "check.h"

@protocol Named
- (const char *)name;
@end

@protocol Unadopted <Named>
@end

@interface Object (Naming) <Named>
@end

@implementation Object (Naming)
- (const char *)name { return class_getName([self class]); }
@end

int main(void) {
    NXConstantString *text = @"hello";
    CHECK_STR([text cString], "hello");
    CHECK_EQ([text length], 5);
    CHECK_STR([text name], "NXConstantString");
    CHECK([text isEqual:text] && ![text isEqual:@"other"]);
    CHECK_EQ(class_getInstanceSize([text class]), 24);
    CHECK(class_getSuperclass([text class]) == objc_getClass("Object"));

    CHECK_STR([@protocol(Unadopted) name], "Protocol");
    CHECK([@protocol(Unadopted) isEqual:objc_getProtocol("Unadopted")]);
    CHECK(![@protocol(Unadopted) isEqual:@protocol(Named)] && ![@protocol(Named) isEqual:text]);
    CHECK(protocol_conformsToProtocol(@protocol(Unadopted), @protocol(Named)));
    CHECK(class_conformsToProtocol(objc_getClass("Object"), @protocol(Named)));
    CHECK(!objc_getProtocol("NSObject"));
    CHECK(!protocol_getMethodDescription(@protocol(Unadopted), @selector(name), YES, YES).name);
    struct objc_method_description method = protocol_getMethodDescription(@protocol(Named), @selector(name), YES, YES);
    CHECK_STR(sel_getName(method.name), "name");
    CHECK_STR(method.types, "r*16@0:8");
    return 0;
}
