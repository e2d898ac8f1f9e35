// nil answers zero in every result register, even when the arguments have just filled them.
#include "parts/results.h"

#define NOISE :(double)a :(double)b :(double)c :(double)d :(long)e
#define SEND_TO_NIL(name) [nobody name:1.5 :2.5 :3.5 :4.5 :-1]

@interface Root (Noisy)
- (long)integer NOISE;
- (float)single NOISE;
- (double)real NOISE;
- (long double)extended NOISE;
- (_Complex long double)complex NOISE;
- (Pair)pair NOISE;
- (Floats)floats NOISE;
- (Doubles)doubles NOISE;
- (Large)large NOISE;
@end

static Root *volatile nobody;

int main(void) {
    // More passes than the x87 stack has registers, in case a send leaves one behind.
    for (int pass = 0; pass < 10; pass++) {
        CHECK(SEND_TO_NIL(integer) == 0 && SEND_TO_NIL(single) == 0 && SEND_TO_NIL(real) == 0);
        CHECK(SEND_TO_NIL(pair).a == 0 && SEND_TO_NIL(pair).b == 0);
        CHECK(SEND_TO_NIL(floats).x == 0 && SEND_TO_NIL(floats).w == 0);
        CHECK(SEND_TO_NIL(doubles).x == 0 && SEND_TO_NIL(doubles).y == 0);
        CHECK(SEND_TO_NIL(extended) == 0);
        CHECK(SEND_TO_NIL(complex) == 0);
#ifdef __clang__ // A result in memory is the caller's to zero, and gcc does not.
        CHECK(SEND_TO_NIL(large).a == 0 && SEND_TO_NIL(large).e == 0);
#endif
        CHECK([[Results new] extended] == 4);
    }
    return 0;
}
