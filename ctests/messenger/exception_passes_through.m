// An exception from a resolver unwinds through each form of the messenger, restoring the caller's registers.
#include "Root.h"

typedef struct { long words[5]; } Large;

@interface Thrower : Root
@end

@interface Root (Missing)
- (void)plain;
- (Large)large;
- (long double)extended;
@end

@implementation Thrower
+ (BOOL)resolveInstanceMethod:(SEL)selector { @throw [Root new]; }
@end

@interface Heir : Thrower
@end

@implementation Heir
- (void)superPlain { [super plain]; }
- (void)superLarge { [super large]; }
@end

#define CHECK_THROWS(...) @try { __VA_ARGS__; FAIL("nothing was thrown"); } @catch (Root *caught) { catches++; }

static volatile long seed = 1;

int main(void) {
    Heir *heir = [Heir new];
    long a = seed * 3, b = seed * 5, c = seed * 7, d = seed * 11, catches = 0;
    for (int pass = 0; pass < 2; pass++) {
        CHECK_THROWS([heir plain]);
        CHECK_THROWS([heir large]);
        CHECK_THROWS([heir extended]);
        CHECK_THROWS([heir superPlain]);
        CHECK_THROWS([heir superLarge]);
    }
    CHECK(a == 3 && b == 5 && c == 7 && d == 11 && catches == 10);
    return 0;
}
