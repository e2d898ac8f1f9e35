// An NSAutoreleasePool written for libobjc2 pops one token many times, and its -autorelease calls objc_autorelease.
// The flag keeps newer clangs from compiling the message to that same function, which then must not send it back.
//@ abis: gnustep
//@ flags: -fno-objc-convert-messages-to-runtime-calls
#include "Mortal.h"

@interface NSAutoreleasePool : Root
@end

@implementation NSAutoreleasePool
- (void)_ARCCompatibleAutoreleasePool {}
@end

static int messages;

@interface Overriding : Mortal
@end

@implementation Overriding
- (id)autorelease {
    messages++;
    return objc_autorelease(self);
}
@end

int main(void) {
    void *token = objc_autoreleasePoolPush();
    id object = [[Overriding new] autorelease];
    CHECK_EQ(messages, 1);
    [[Mortal new] autorelease];
    CHECK_EQ(objc_arc_autorelease_count_np(), 2);
    CHECK_EQ(objc_arc_autorelease_count_for_object_np(object), 1);
    objc_autoreleasePoolPop(token);
    CHECK_EQ(deaths, 2);

    [[Overriding new] autorelease];
    objc_autoreleasePoolPop(token);
    CHECK_EQ(deaths, 3);
    return 0;
}
