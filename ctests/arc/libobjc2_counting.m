// libobjc2's counting functions work on a class that opts in, and on one that does not.
//@ only: linux
//@ abis: gnustep gnustep1 gcc
#include "Mortal.h"

__attribute__((objc_root_class))
@interface Unmarked {
    Class isa;
}
@end

@implementation Unmarked
- (id)retain { return objc_retain_fast_np(self); }
- (void)release { objc_release_fast_np(self); }
@end

static void check_counting(Class cls) {
    id object = class_createInstance(cls, 0), weak;
    objc_initWeak(&weak, object);
    CHECK(objc_loadWeakRetained(&weak) == object);
    CHECK_EQ(object_getRetainCount_np(objc_retain_fast_np(object)), 3);
    CHECK(!objc_release_fast_no_destroy_np(object));
    CHECK(!objc_release_fast_no_destroy_np(object));
    

    CHECK(objc_release_fast_no_destroy_np(object));
    CHECK(objc_loadWeakRetained(&weak) == nil);
    CHECK_EQ(object_getRetainCount_np(objc_retain_fast_np(object)), 0);
    CHECK(!objc_release_fast_no_destroy_np(object));
    CHECK(objc_storeWeak(&weak, object) == nil);
    object_dispose(object);
}

int main(void) {
    check_counting(objc_getClass("Unmarked"));
#if !TEST_ABI_GCC
    check_counting([Mortal class]);
    id alive = [Mortal new];
    CHECK(!objc_delete_weak_refs(alive));
    [alive release];
#endif
    return 0;
}
