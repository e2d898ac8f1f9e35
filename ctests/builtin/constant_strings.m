// String literals work with no Foundation, in both of clang's layouts, and equal strings are equal across them.
//@ abis: apple
//@ sources: parts/plain_strings.m:-fno-constant-cfstrings
//@ position: pie no-pie
#include <objc/objc-arc.h>

#include "parts/strings.h"

static void check_strings(id ascii, id wide, id empty) {
    CHECK_STR([ascii UTF8String], "hello");
    CHECK_EQ([ascii length], 5);
    CHECK_EQ([ascii characterAtIndex:1], 'e');
    CHECK_STR([wide UTF8String], "é€😀");
    CHECK([wide UTF8String] == [wide UTF8String]);
    CHECK_EQ([wide length], 4);
    CHECK_EQ([wide characterAtIndex:3], 0xde00);
    CHECK_EQ([empty length], 0);

    CHECK([ascii isEqual:@"hello"] && [wide isEqualToString:@"é€😀"] && [wide hash] == [@"é€😀" hash]);
    CHECK(![ascii isEqual:@"hell"] && ![ascii isEqual:nil] && ![ascii isEqual:[NSObject class]]);
    CHECK([ascii hash] != [wide hash]);

    CHECK([ascii copy] == ascii && [ascii description] == ascii && [ascii isKindOfClass:[NSObject class]]);
    id weak;
    objc_initWeak(&weak, ascii);
    for (int i = 0; i < 3; i++) [ascii release];
    CHECK(objc_loadWeakRetained(&weak) == ascii);
    objc_destroyWeak(&weak);
}

int main(void) {
    check_strings(@"hello", @"é€😀", @"");
    check_strings(plain_string(0), plain_string(1), plain_string(2));
    CHECK_EQ([@"a\0b" length], 3);
    return 0;
}
