// Slot lookups give the method, its types, and a version that tells when to look again.
//@ abis: gnustep gnustep1
#include <objc/hooks.h>

#include "Root.h"

static int initialized;

@interface Parent : Root
@end
@implementation Parent
+ (void)initialize { initialized++; }
- (int)value { return 1; }
- (double)half { return 0.5; }
@end

@interface Child : Parent
@end
@implementation Child
- (int)value { return 2; }
@end

static int three(id self, SEL command) { return 3; }

static int call(IMP method, id receiver) { return ((int (*)(id, SEL))method)(receiver, @selector(value)); }

int main(void) {
    Class child = objc_lookUpClass("Child"), parent = objc_lookUpClass("Parent");
    CHECK_STR(objc_get_slot(child, @selector(half))->types, "d16@0:8");
    CHECK(objc_get_slot(child, sel_registerName("absent")) == NULL);
    CHECK(objc_get_slot2(child, sel_registerName("absent"), NULL) == NULL);
    CHECK_EQ(initialized, 0);

    id object = [Child new], receiver = object, nothing = nil;
    struct objc_super super = {object, parent}, super_of_nil = {nil, parent};
    struct objc_slot *own = objc_msg_lookup_sender(&receiver, @selector(value), nil);
    struct objc_slot *inherited = objc_slot_lookup_super(&super, @selector(value));
    /* A later lookup leaves an earlier slot alone. */
    CHECK_EQ(call(own->method, object), 2);
    CHECK_EQ(call(inherited->method, object), 1);
    CHECK(sel_isEqual(own->selector, @selector(value)) && receiver == object);
    CHECK_EQ(call(objc_slot_lookup_super2(&super, @selector(value))->method, object), 1);
    CHECK_EQ(call(objc_msg_lookup2(&receiver, @selector(value)), object), 2);

    CHECK_EQ(call(objc_msg_lookup_sender(&nothing, @selector(value), nil)->method, nil), 0);
    CHECK_EQ(call(objc_slot_lookup_super(&super_of_nil, @selector(value))->method, nil), 0);
    CHECK(((double (*)(id, SEL, double))objc_msg_lookup2(&nothing, @selector(half)))(nil, @selector(half), 7) == 0);

    uint64_t version = 0;
    CHECK_EQ(call(objc_slot_lookup_version(&receiver, @selector(value), &version)->method, object), 2);
    CHECK(version != 0 && version == objc_method_cache_version);
    class_replaceMethod(child, @selector(value), (IMP)three, "i16@0:8");
    CHECK(version != objc_method_cache_version);
    CHECK_EQ(call(objc_get_slot2(child, @selector(value), &version)->method, object), 3);
    CHECK_EQ(call(objc_msg_lookup_sender(&receiver, @selector(value), nil)->method, object), 3);

        /* GNUstep-base 1.31 takes the shorter slot for the method. */
    Method method = (Method)objc_get_slot2(child, @selector(value), NULL);
    CHECK(method_getImplementation(method) == (IMP)three && sel_isEqual(method_getName(method), @selector(value)));
    CHECK_STR(method_getTypeEncoding(method), method_getTypeEncoding(class_getInstanceMethod(child, @selector(value))));

    /* Enough methods to outgrow the table of slots, and the first slot is still the same one. */
    for (int i = 0; i < 2000; i++) {
        char name[16];
        snprintf(name, sizeof name, "added%d", i);
        SEL selector = sel_registerName(name);
        class_addMethod(child, selector, (IMP)three, "i16@0:8");
        CHECK(sel_isEqual(objc_msg_lookup_sender(&receiver, selector, nil)->selector, selector));
    }
    CHECK(objc_slot_lookup_super(&super, @selector(value)) == inherited);
    [object release];
    return 0;
}
