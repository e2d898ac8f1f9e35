// Under Apple's ABI an exception keeps its object alive until its last handler ends.
//@ abis: apple
#include "Errors.h"

__attribute__((objc_root_class))
@interface Uncounted {
    Class isa;
}
@end
@implementation Uncounted
@end

int main(void) {
    @try {
        id error = [Error new];
        @try {
            throwObject(error);
        } @finally {
            [error release];
        }
    } @catch (Error *caught) {
        CHECK_EQ([caught retainCount], 1);
        CHECK_EQ(deaths, 0);
    }
    CHECK_EQ(deaths, 1);

    id uncounted = class_createInstance(objc_getClass("Uncounted"), 0);
    @try {
        throwObject(uncounted);
    } @catch (Uncounted *caught) {
        step("caught");
    }
    CHECK_STEPS("caught");
    object_dispose(uncounted);
    return 0;
}
