// Writing a whole value of a bit-field's reported type stays inside the object, and off the ivars that follow.
//@ abis: gnustep
#include <string.h>

#include "Root.h"

@interface Switches : Root {
  @public
    char tag;
    unsigned on : 1, off : 1;
    char between;
    int level : 9;
    char after;
    unsigned whole;
    long long roomy : 3;
    long long anchor;
    short half;
    long long last : 2;
}
@end
@implementation Switches
@end

static const char *fill(id object, const char *name) {
    Ivar ivar = class_getInstanceVariable([Switches class], name);
    size_t size = objc_sizeof_type(ivar_getTypeEncoding(ivar));
    CHECK(ivar_getOffset(ivar) + size <= class_getInstanceSize([Switches class]));
    memset((char *)object + ivar_getOffset(ivar), 0xff, size);
    return ivar_getTypeEncoding(ivar);
}

int main(void) {
    Switches *switches = [Switches new];
    CHECK_STR(fill(switches, "on"), "C");
    CHECK_STR(fill(switches, "off"), "C");
    CHECK_STR(fill(switches, "level"), "s");
    CHECK_STR(fill(switches, "roomy"), "i");
    CHECK_STR(fill(switches, "last"), "c");
    CHECK(switches->on && switches->off && switches->level == -1 && switches->roomy == -1 && switches->last == -1);
    CHECK(!switches->tag && !switches->between && !switches->after && !switches->whole && !switches->anchor);
    CHECK(!switches->half);
    CHECK_STR(fill(switches, "whole"), "I");
    CHECK_STR(fill(switches, "anchor"), "q");
    [switches release];
    return 0;
}
