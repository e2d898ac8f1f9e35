// objc_constructInstance and objc_destructInstance do all of an object's birth and death but its memory.
//@[gcc] flags: -fobjc-call-cxx-cdtors
#include "../association/parts/value.h"

static long members;

struct Member {
    Member() { members++; }
    ~Member() { members--; }
};

#if TEST_ABI_APPLE
#define Base NSObject
#else
// Root may keep its count before the object, where this test has no memory to give.
__attribute__((objc_root_class))
@interface Base {
    Class isa;
}
@end

@implementation Base
+ (void)initialize {}
- (BOOL)allowsWeakReference { return YES; }
@end
#endif

@interface Subject : Base {
    Member member;
}
@end

@implementation Subject
@end

int main(void) {
    Class subject = objc_lookUpClass("Subject");
    void *memory = calloc(1, class_getInstanceSize(subject));
    id object = objc_constructInstance(subject, memory), weak;
    CHECK(object == memory && object_getClass(object) == subject);
    CHECK_EQ(members, 1);
    give_value(object, &key);
    CHECK(objc_initWeak(&weak, object) == object);

    CHECK(objc_destructInstance(object) == memory);
    CHECK(members == 0 && deaths == 1 && objc_loadWeakRetained(&weak) == nil);
    free(memory);
    return 0;
}
