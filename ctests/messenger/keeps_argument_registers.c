// Integer, floating-point, stack and variadic arguments survive the slow path, as does the address for a large result.
#include "parts/clobber.h"

#define PARAMETERS \
    long a, long b, long c, long d, long e, long f, long g, double h, double i, double j, double k, double l, \
    double m, double n, double o, double p, long double q
#define ARGUMENTS 1L, 2L, 3L, 4L, 5L, 6L, 7L, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5, 10.5L
#define CHECK_ARGUMENTS                                                                             \
    CHECK(self == target && strncmp(sel_getName(_cmd), "method", 6) == 0);                          \
    CHECK(a == 1 && b == 2 && c == 3 && d == 4 && e == 5 && f == 6 && g == 7);                      \
    CHECK(h == 1.5 && i == 2.5 && j == 3.5 && k == 4.5 && l == 5.5 && m == 6.5 && n == 7.5 && o == 8.5); \
    CHECK(p == 9.5 && q == 10.5)

#if defined(__x86_64__)
#define send_for_large objc_msgSend_stret
#else
#define send_for_large objc_msgSend
#endif

typedef struct {
    long words[5];
} Large;

static long plain(id self, SEL _cmd, PARAMETERS) {
    CHECK_ARGUMENTS;
    return 42;
}

static void send_plain(id receiver, SEL selector) {
    CHECK_EQ(((long (*)(id, SEL, PARAMETERS))UNTYPED(objc_msgSend))(receiver, selector, ARGUMENTS), 42);
}

static Large large(id self, SEL _cmd, PARAMETERS) {
    CHECK_ARGUMENTS;
    return (Large){{1, 2, 3, 4, 5}};
}

static void send_large(id receiver, SEL selector) {
    Large result = ((Large (*)(id, SEL, PARAMETERS))UNTYPED(send_for_large))(receiver, selector, ARGUMENTS);
    for (int i = 0; i < 5; i++) CHECK_EQ(result.words[i], i + 1);
}

// On x86-64 this saves the vector registers only if %al says that they are in use.
static double variadic(id self, SEL _cmd, int count, ...) {
    va_list arguments;
    va_start(arguments, count);
    double sum = 0;
    while (count--) sum += va_arg(arguments, double);
    va_end(arguments);
    return sum;
}

static void send_variadic(id receiver, SEL selector) {
    static double first;
    first++;
    double (*send)(id, SEL, int, ...) = (double (*)(id, SEL, int, ...))UNTYPED(objc_msgSend);
    CHECK(send(receiver, selector, 9, first, 2., 4., 8., 16., 32., 64., 128., 256.) == first + 510);
}

int main(void) {
    send_every_way((IMP)plain, send_plain);
    send_every_way((IMP)large, send_large);
    send_every_way((IMP)variadic, send_variadic);
    return 0;
}
