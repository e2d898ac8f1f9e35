// Code without ARC gets weak references to Foundation's objects through the API, however robjc was loaded.
//@ needs: foundation
//@ abis: gcc mac
//@[gcc] runtime: shared drop-in preload
#import <Foundation/Foundation.h>
#include <dlfcn.h>

#include "check.h"

static id (*storeWeak)(id *, id), (*loadWeak)(id *);
static id weak;
static int deaths;

@interface Loud : NSObject {
  @public
    int releases;
}
@end

@implementation Loud
- (oneway void)release {
    releases++;
    [super release];
}
- (void)dealloc {
    CHECK(loadWeak(&weak) == nil);
    deaths++;
    [super dealloc];
}
@end

int main(void) {
    storeWeak = dlsym(RTLD_DEFAULT, "objc_storeWeak");
    loadWeak = dlsym(RTLD_DEFAULT, "objc_loadWeak");
    NSAutoreleasePool *outer = [NSAutoreleasePool new], *inner = [NSAutoreleasePool new];
    Loud *object = [Loud new];
    storeWeak(&weak, object);
    CHECK_EQ([object retainCount], 1);
    CHECK(loadWeak(&weak) == object);
    CHECK_EQ([object retainCount], 2);
    [inner release];
    CHECK_EQ(object->releases, 1);
    [object release];
    CHECK(deaths == 1 && loadWeak(&weak) == nil);

    /* This class counts with NSDecrementExtraRefCountWasZero, under a lock of its own. */
    inner = [NSAutoreleasePool new];
    storeWeak(&weak, [NSIndexPath indexPathWithIndex:7]);
    [inner release];
    CHECK(loadWeak(&weak) == nil);

    /* An object that is freed with no last release leaves nothing behind for the next one at its address. */
    for (int round = 0; round < 2; round++) {
        id plain = [NSObject new];
        storeWeak(&weak, plain);
        if (round == 0) [plain dealloc];
        else [plain release];
        CHECK(loadWeak(&weak) == nil);
    }
    [outer release];
    return 0;
}
