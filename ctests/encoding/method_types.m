// A method's encoding splits into whole types, _Complex and _Atomic ones included, without frame offsets.
#include "Root.h"

struct Pair { int first; double second; };

@interface Typed : Root
@end

@implementation Typed
- (_Complex double)complex:(_Complex float)a pair:(struct Pair)b wide:(__int128)c { return a; }
#ifdef __clang__
- (void)atomic:(_Atomic(int))a last:(short)b {}
#endif
@end

static void check_copy(char *copy, const char *expected) {
    CHECK_STR(copy, expected);
    free(copy);
}

int main(void) {
    Method method = class_getInstanceMethod([Typed class], @selector(complex:pair:wide:));
    const char *expected[] = {"@", ":", "jf", "{Pair=id}", "t", NULL};
    CHECK_EQ(method_getNumberOfArguments(method), 5);
    check_copy(method_copyReturnType(method), "jd");
    for (unsigned i = 0; i < 6; i++) check_copy(method_copyArgumentType(method, i), expected[i]);
    check_copy(method_copyArgumentType(method, ~0u), NULL);

    char buffer[] = "xxxxxx";
    method_getArgumentType(method, 3, buffer, 3);
    CHECK_STR(buffer, "{Paxxx");
    method_getReturnType(method, buffer, 5);
    CHECK(memcmp(buffer, "jd\0\0\0x", 6) == 0);
    method_getArgumentType(method, 5, buffer, 5);
    CHECK_STR(buffer, "");

#ifdef __clang__
    method = class_getInstanceMethod([Typed class], @selector(atomic:last:));
    CHECK_EQ(method_getNumberOfArguments(method), 4);
    check_copy(method_copyArgumentType(method, 2), "Ai");
    check_copy(method_copyArgumentType(method, 3), "s");
#endif
    return 0;
}
