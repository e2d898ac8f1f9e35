// objc_retain_xN and objc_release_xN take their object from register N, and from no other.
//@ only: aarch64
//@ abis: apple
#include "Root.h"

static int deaths;

@interface Mortal : Root
@end

@implementation Mortal
- (void)dealloc {
    deaths++;
    [super dealloc];
}
@end

@interface Thrower : Root
@end

@implementation Thrower
- (oneway void)release { @throw [Thrower class]; }
@end

#define REGISTERS(X)                                                                                                   \
    X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11) X(12) X(13) X(14) X(15)                              \
    X(19) X(20) X(21) X(22) X(23) X(24) X(25) X(26) X(27) X(28)

// call_with_xN calls `function` with `object` in xN, and with nil in x0 otherwise. The call is through a pointer because
// a lazy binder need not keep x9 to x15.
#define DEFINE(n)                                                                                                      \
    void objc_retain_x##n(void), objc_release_x##n(void);                                                              \
    __attribute__((naked)) static id call_with_x##n(id object, void (*function)(void)) {                               \
        __asm__("stp x" #n ", x30, [sp, #-16]!\n"                                                                      \
                ".cfi_def_cfa_offset 16\n .cfi_offset x30, -8\n"                                                       \
                ".if " #n " >= 19\n .cfi_offset x" #n ", -16\n .endif\n"                                               \
                "mov x16, x0\n mov x17, x1\n mov x0, #0\n"                                                             \
                "mov x" #n ", x16\n"                                                                                   \
                "blr x17\n"                                                                                            \
                "mov x16, x0\n"                                                                                        \
                "ldp x" #n ", x30, [sp], #16\n"                                                                        \
                "mov x0, x16\n"                                                                                        \
                "ret");                                                                                                \
    }
REGISTERS(DEFINE)

#define ROW(n) {call_with_x##n, objc_retain_x##n, objc_release_x##n},
static const struct {
    id (*call)(id, void (*)(void));
    void (*retain)(void), (*release)(void);
} forms[] = {REGISTERS(ROW)};

int main(void) {
    static Thrower *thrower;
    thrower = [Thrower new];
    for (unsigned i = 0; i < sizeof forms / sizeof *forms; i++) {
        Mortal *object = [Mortal new];
        CHECK(forms[i].call(object, forms[i].retain) == object);
        CHECK_EQ([object retainCount], 2);
        forms[i].call(object, forms[i].release);
        CHECK_EQ([object retainCount], 1);
        forms[i].call(object, forms[i].release);
        CHECK_EQ(deaths, i + 1);

        CHECK(forms[i].call(nil, forms[i].retain) == nil);
        forms[i].call(nil, forms[i].release);

        @try {
            forms[i].call(thrower, forms[i].release);
            FAIL("the exception was lost");
        } @catch (id caught) {
            CHECK(caught == [Thrower class]);
        }
    }
    CHECK_EQ(deaths, 26);
    return 0;
}
