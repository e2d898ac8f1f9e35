// Each kind of result comes back, cold and warm, from a send and from a super send.
#include "parts/results.h"

@interface Heir : Results
@end

@implementation Heir
- (long)integer { return -1; }
- (long double)extended { return -1; }
- (Large)large { return (Large){0}; }
- (void)checkSuper { CHECK_RESULTS(super, self); }
@end

int main(void) {
    Heir *heir = [Heir new];
    for (int pass = 0; pass < 2; pass++) [heir checkSuper];
    Results *results = [Results new];
    for (int pass = 0; pass < 10; pass++) CHECK_RESULTS(results, results);
    CHECK_EQ([heir integer], -1);
    return 0;
}
