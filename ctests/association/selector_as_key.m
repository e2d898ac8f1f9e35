// The usual idiom works though GNU selectors are not unique: set with @selector, get with _cmd.
#include "parts/value.h"

@interface Root (Nickname)
@end

@implementation Root (Nickname)
- (id)nickname { return objc_getAssociatedObject(self, _cmd); }
@end

int main(void) {
    id owner = [Root new];
    id value = give_value(owner, @selector(nickname));
    CHECK([owner nickname] == value);
    CHECK(objc_getAssociatedObject(owner, sel_registerName("nickname")) == value);
    CHECK(objc_getAssociatedObject(owner, @selector(surname)) == nil);
    return 0;
}
