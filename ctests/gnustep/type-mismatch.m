// A slot lookup with a selector of other types than the method's asks the mismatch hooks.
//@ abis: gnustep
#include <objc/hooks.h>

#include "Root.h"

@interface Typed : Root
@end
@implementation Typed
+ (int)value { return 1; }
@end

static void old_choice(void) { puts("old"); }
static void new_choice(void) { puts("new"); }

static struct objc_slot *old_hook(Class class, SEL selector, struct objc_slot *found) {
    static struct objc_slot slot = {.method = (IMP)old_choice};
    CHECK_STR(found->types, "i16@0:8");
    return &slot;
}

static IMP new_hook(Class class, SEL selector, struct objc_slot2 *found) {
    CHECK(found->method == class_getMethodImplementation(class, @selector(value)));
    return (IMP)new_choice;
}

static IMP look_up(const char *types) {
    id receiver = [Typed class];
    return objc_msg_lookup2(&receiver, sel_registerTypedName_np("value", types));
}

int main(void) {
    IMP real = look_up("i16@0:8");
    CHECK(look_up("d16@0:8") == real);
    _objc_selector_type_mismatch = old_hook;
    CHECK(look_up("d16@0:8") == (IMP)old_choice);
    _objc_selector_type_mismatch2 = new_hook;
    CHECK(look_up("d16@0:8") == (IMP)new_choice);
    CHECK(look_up("i@:") == real && look_up(NULL) == real);
    return 0;
}
