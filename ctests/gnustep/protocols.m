// Images with a copy each of a protocol agree on one, and all of its lists can be read.
//@ abis: gnustep
//@ compilers: clang clang-19
//@ plugin: adopter parts/plugin-protocol.m
#include <dlfcn.h>
#include <objc/objc-internal.h>

#include "parts/Shared.h"

@interface Root (Plugin)
+ (id)protocol;
@end

int main(void) {
    Protocol *shared = @protocol(Shared);
    CHECK(shared == objc_getProtocol("Shared"));
    CHECK_STR(object_getClassName(shared), "Protocol");
    CHECK(protocol_conformsToProtocol(shared, objc_getProtocol("Inner")));
    CHECK_STR(protocol_getMethodDescription(shared, @selector(take:), YES, YES).types, "v24@0:8@16");
    CHECK_STR(_protocol_getMethodTypeEncoding(shared, @selector(take:), YES, YES), "v24@0:8@\"Root\"16");
    CHECK(protocol_getMethodDescription(shared, @selector(maybe), NO, NO).name);
    CHECK(!protocol_getMethodDescription(shared, @selector(maybe), YES, NO).name);
    CHECK_STR(property_getAttributes(protocol_getProperty(shared, "size", YES, YES)), "Ti");
    CHECK(protocol_getProperty(shared, "level", NO, NO));

    CHECK(dlopen("./adopter.so", RTLD_NOW));
    Class adopter = objc_lookUpClass("Adopter");
    CHECK([adopter protocol] == shared && class_conformsToProtocol(adopter, shared));
    unsigned count;
    Protocol **adopted = class_copyProtocolList(adopter, &count);
    CHECK(count == 1 && adopted[0] == shared);
    free(adopted);
    return 0;
}
