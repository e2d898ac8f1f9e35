// Forwarding and NSInvocation carry every C type as the compiler passes it.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=invocation_types
#include "Claim.h"

typedef struct { unsigned a : 3, b : 5, c : 7; } Bits;
typedef struct { char tag[3]; double v[3]; } Wide;
typedef struct { float v[3]; } Floats;
typedef struct { float v[2]; int n; } Mixed;
typedef union { double d; long n; } Either;
typedef struct { __unsafe_unretained void (^block)(void); long double x; } Odd;

#define ECHO(Type, name) -(Type)name : (Type)value check : (int)seven { CHECK_EQ(seven, 7); return value; }

@interface Echo : NSObject
@end

@implementation Echo
ECHO(Bits, bits) ECHO(Wide, wide) ECHO(Floats, floats) ECHO(Mixed, mixed) ECHO(Either, either) ECHO(Odd *, pointer)
ECHO(long double, extended) ECHO(_Complex double, complex) ECHO(Odd, odd)
@end

@interface Relay : NSProxy
@end

@implementation Relay
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector { return [Echo instanceMethodSignatureForSelector:selector]; }
- (void)forwardInvocation:(NSInvocation *)call { [call invokeWithTarget:[Echo new]]; }
@end

int main(void) {
    static Echo *echo;
    echo = (id)[Relay alloc];
    CLAIM("bit-fields", { return [echo bits:(Bits){1, 2, 3} check:7].c == 3; });
    CLAIM("arrays in a large structure", { return [echo wide:(Wide){"ab", {1, 2, 3}} check:7].v[2] == 3; });
    CLAIM("an array of floats", { return [echo floats:(Floats){{1, 2, 3}} check:7].v[2] == 3; });
    CLAIM("floats beside an integer", {
        Mixed back = [echo mixed:(Mixed){{1, 2}, 3} check:7];
        return back.v[1] == 2 && back.n == 3;
    });
    CLAIM("a union", { return [echo either:(Either){.n = 5} check:7].n == 5; });
    CLAIM("a pointer to an odd structure", {
        Odd odd;
        return [echo pointer:&odd check:7] == &odd;
    });
    CLAIM("that structure", { return [echo odd:(Odd){.x = 1.25L} check:7].x == 1.25L; });
    CLAIM("long double", { return [echo extended:1.25L check:7] == 1.25L; });
    CLAIM("a complex number", { return __imag__[echo complex:1 + 2i check:7] == 2; });
}
