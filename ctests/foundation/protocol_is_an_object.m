// Beside Foundation every protocol is one of its objects, and the categories of Object still reach it.
//@ abis: gcc gnustep1 mac
//@ needs: foundation
//@ plugin: other parts/protocol.m abi=apple
#import <Foundation/Foundation.h>
#include <dlfcn.h>
#include <objc/Protocol.h>

#include "check.h"

#if !TEST_ABI_MAC
@interface Object (Mine)
- (int)mine;
@end

@implementation Object (Mine)
- (int)mine { return 1; }
@end
#endif

@interface NSObject (Theirs)
- (int)mine;
- (int)theirs;
@end

@implementation NSObject (Theirs)
- (int)mine { return 2; }
- (int)theirs { return 3; }
@end

static void check(id protocol) {
    CHECK(object_getClass(protocol) == objc_getClass("Protocol"));
    CHECK([protocol isKindOfClass:[NSObject class]] && [protocol superclass] == [NSObject class]);
    CHECK([[NSArray arrayWithObject:protocol] containsObject:protocol]);
    CHECK([[NSSet setWithObject:protocol] containsObject:protocol]);
    CHECK([[NSString stringWithFormat:@"%@", protocol] hasPrefix:@"<Protocol"]);
    CHECK([[protocol retain] autorelease] == protocol);
    [protocol release];
    [protocol release];
#if !TEST_ABI_MAC
    CHECK_EQ([protocol mine], 1);
#endif
    CHECK_EQ([protocol theirs], 3);
}

int main(void) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    check(@protocol(NSCopying));
    CHECK_EQ([(id)@protocol(NSCopying) hash], [(id)objc_getProtocol("NSCopying") hash]);

    Protocol *(*allocate)(const char *) = dlsym(RTLD_DEFAULT, "objc_allocateProtocol");
    check(allocate("Made"));
    Protocol *(*from_plugin)(void) = dlsym(dlopen("./other.so", RTLD_NOW), "plugin_protocol");
    check(from_plugin());
    [pool release];
    return 0;
}
