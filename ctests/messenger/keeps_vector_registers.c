// All eight vector arguments survive the slow path, at each width that the processor has.
#include "parts/clobber.h"

#define WIDTH(lanes, features)                                                                                  \
    typedef double Vector##lanes __attribute__((vector_size(8 * lanes)));                                       \
    typedef long (*Takes##lanes)(id, SEL, EIGHT(Vector##lanes));                                                \
                                                                                                                \
    features static long take##lanes(id self, SEL _cmd, EIGHT(Vector##lanes)) {                                 \
        Vector##lanes all[] = {EIGHT()};                                                                        \
        for (int i = 0; i < 8 * lanes; i++) CHECK_EQ(all[i / lanes][i % lanes], i + 1);                         \
        return lanes;                                                                                           \
    }                                                                                                           \
                                                                                                                \
    features static void send##lanes(id receiver, SEL selector) {                                               \
        Vector##lanes v[8];                                                                                     \
        for (int i = 0; i < 8 * lanes; i++) v[i / lanes][i % lanes] = i + 1;                                    \
        Takes##lanes send = (Takes##lanes)UNTYPED(objc_msgSend);                                                         \
        CHECK_EQ(send(receiver, selector, v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]), lanes);              \
    }

#define EIGHT(type) type a, type b, type c, type d, type e, type f, type g, type h

WIDTH(2, )
#if defined(__x86_64__)
WIDTH(4, __attribute__((target("avx"))))
WIDTH(8, __attribute__((target("avx512f"))))
#endif

int main(void) {
    send_every_way((IMP)take2, send2);
#if defined(__x86_64__)
    if (HAS_AVX) send_every_way((IMP)take4, send4);
    if (HAS_AVX512) send_every_way((IMP)take8, send8);
#endif
    return 0;
}
