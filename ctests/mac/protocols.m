// A protocol that Foundation defines too is one object, with all that clang knows of it.
//@ abis: mac
#import <Foundation/Foundation.h>

#include <objc/objc-internal.h>

#include "check.h"

int main(void) {
    @autoreleasepool {
        Protocol *copying = @protocol(NSCopying);
        CHECK(copying == NSProtocolFromString(@"NSCopying") && [NSString conformsToProtocol:copying]);
        CHECK([(id)copying isKindOfClass:[NSObject class]] && [@[copying] containsObject:objc_getProtocol("NSCopying")]);

        // gcc's record has no extended types, and finds no method of an adopted protocol.
        CHECK_STR(_protocol_getMethodTypeEncoding(@protocol(NSCoding), @selector(encodeWithCoder:), YES, YES), "v24@0:8@\"NSCoder\"16");
        CHECK(protocol_getMethodDescription(@protocol(NSSecureCoding), @selector(encodeWithCoder:), YES, YES).types);
    }
    return 0;
}
