// The types of a name can be listed, those that an image has not used yet included.
//@ abis: gnustep
#include "Root.h"

@interface Holder : Root
@end
@implementation Holder
- (float)neverSent:(Holder *)other { return 0; }
@end

int main(void) {
    const char *types[3] = {NULL, NULL, "untouched"};
    CHECK_EQ(sel_copyTypes_np("neverSent:", NULL, 0), 1);
    CHECK_EQ(sel_copyTypes_np("neverSent:", types, 2), 1);
    CHECK_STR(types[0], "f24@0:8@16");
    CHECK_EQ(sel_copyTypes_np("unheardOf", types, 2), 0);

    /* The compiler names the argument's class in the method's record; callers get the plain encoding. */
    Method method = class_getInstanceMethod([Holder class], @selector(neverSent:));
    CHECK_STR(method_getTypeEncoding(method), "f24@0:8@16");
    CHECK_STR(sel_getType_np(method_getTypedSelector_np(method)), "f24@0:8@16");

    SEL other = sel_registerTypedName_np("neverSent:", "v20@0:8i16"), found[2];
    CHECK(other == sel_registerTypedName_np("neverSent:", "v20@0:8i16"));
    CHECK(sel_isEqual(other, @selector(neverSent:)));
    CHECK_STR(sel_getType_np(other), "v20@0:8i16");
    CHECK_STR(sel_getType_np(sel_registerName("neverSent:")), NULL);
    CHECK_EQ(sel_copyTypes_np("neverSent:", types + 1, 1), 2);
    CHECK_STR(types[2], "untouched");
    CHECK_EQ(sel_copyTypedSelectors_np("neverSent:", found, 2), 2);
    CHECK(found[0] != found[1] && (found[0] == other || found[1] == other));
    return 0;
}
