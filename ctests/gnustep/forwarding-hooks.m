// A missing method goes to objc_proxy_lookup, then __objc_msg_forward2 or __objc_msg_forward3, and none is cached.
//@ abis: gnustep
#include <objc/hooks.h>

#include "Root.h"

@interface Target : Root
@end
@implementation Target
- (id)receiver:(int)argument {
    CHECK_EQ(argument, 7);
    return self;
}
@end

static id target;
static id redirect(id receiver, SEL selector) { return target; }
static id second(id self, SEL command, int argument) { return (id)[Root class]; }
static id third(id self, SEL command, int argument) { return (id)[Target class]; }
static IMP forward2(id receiver, SEL selector) { return (IMP)second; }

static struct objc_slot *forward3(id receiver, SEL selector) {
    static struct objc_slot slot = {.method = (IMP)third};
    return &slot;
}

static id through_slot(id receiver) {
    IMP method = objc_msg_lookup_sender(&receiver, @selector(receiver:), nil)->method;
    return ((id (*)(id, SEL, int))method)(receiver, @selector(receiver:), 7);
}

int main(void) {
    id proxy = [Root new];
    __objc_msg_forward3 = forward3;
    CHECK([proxy receiver:7] == [Target class] && through_slot(proxy) == [Target class]);

    __objc_msg_forward2 = forward2;
    CHECK([proxy receiver:7] == [Root class] && through_slot(proxy) == [Root class]);
    uint64_t version = 1;
    CHECK(objc_slot_lookup_version(&proxy, @selector(receiver:), &version)->method == (IMP)second);
    CHECK_EQ(version, 0);

    objc_proxy_lookup = redirect;
    target = [Target new];
    CHECK([proxy receiver:7] == target && through_slot(proxy) == target);
    [target release];
    target = nil;
    CHECK([proxy receiver:7] == [Root class] && through_slot(proxy) == [Root class]);
    [proxy release];
    return 0;
}
