// The API gives the first record that a compiler brought for a name, or for a name and types, so `==` finds it.
// A name has one lasting text.
//@ abis: gcc gcc-clang gnustep gnustep1
//@[gcc] runtime: shared drop-in
#include "Root.h"

@interface Finder : Root
@end

@implementation Finder
- (SEL)sent:(int)number { return _cmd; }
@end

int main(void) {
    const char *text = sel_getName(@selector(badge));
    CHECK(sel_registerName("badge") == @selector(badge) && sel_getUid("badge") == @selector(badge));
    CHECK(sel_getName(sel_registerTypedName("badge", "v16@0:8")) == text);
    CHECK(!class_respondsToSelector([Finder class], @selector(badge)));
    CHECK(sel_getName(@selector(badge)) == text);

    /* The runtime knows these names, and has sent some, before any file registers. */
    CHECK(sel_registerName("retain") == @selector(retain) && sel_registerName("isEqual:") == @selector(isEqual:));

    Method method = class_getInstanceMethod([Finder class], @selector(sent:));
    SEL before = method_getName(method);
    Finder *finder = [Finder new];
    SEL sent = [finder sent:1];
    CHECK(sent == before && sent == method_getName(method) && sent == sel_getTypedSelector("sent:"));
    CHECK(sent == sel_registerTypedName("sent:", method_getTypeEncoding(method)));
    CHECK(sel_getName(sent) == sel_getName(@selector(sent:)));
    [finder release];

    /* Signatures that are written differently have a selector each, yet do not conflict. */
    SEL opaque = sel_registerTypedName("take:", "v24@0:8^{Box}16"), open = sel_registerTypedName("take:", "v24@0:8^{Box=i}16");
    CHECK(opaque != open && sel_getTypedSelector("take:"));
    CHECK_STR(sel_getTypeEncoding(open), "v24@0:8^{Box=i}16");
    return 0;
}
