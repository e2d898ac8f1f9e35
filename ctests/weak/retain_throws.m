// A -retain that throws during a weak load leaves the count as it was.
//@ abis: apple gnustep
#include <objc/objc-arc.h>
#include <objc/objc-internal.h>
#include <objc/runtime.h>

#include "check.h"

static BOOL throws;
static int deaths;

__attribute__((objc_root_class))
@interface Touchy {
    Class isa;
}
@end

@implementation Touchy
- (id)retain {
    if (throws) @throw nil;
    return _objc_rootRetain(self);
}
- (void)release { _objc_rootRelease(self); }
- (void)dealloc {
    deaths++;
    object_dispose(self);
}
@end

int main(void) {
    id object = class_createInstance(objc_getClass("Touchy"), 0), variable = nil;
    objc_storeWeak(&variable, object);
    throws = YES;
    @try {
        objc_loadWeakRetained(&variable);
        FAIL("nothing was thrown");
    } @catch (id exception) {
    }
    CHECK_EQ(_objc_rootRetainCount(object), 1);
    [object release];
    CHECK_EQ(deaths, 1);
    return 0;
}
