// One-bit ivars share an offset. After a slide, setting any ivar still changes no other.
//@ needs: nonfragile
//@ library: grown parts/grown.m
#include "parts/grown.h"

@interface Flags : Grown {
@public
    unsigned a : 1, b : 1, c : 1, wide : 11;
    int plain;
}
@end

@implementation Flags
@end

int main(void) {
    Flags *flags = [Flags new];
    [flags fill];
    for (unsigned bits = 0; bits < 32; bits++) {
        flags->plain = bits & 16 ? -1 : 0;
        flags->wide = bits & 8 ? 2047 : 0;
        flags->c = bits >> 2 & 1;
        flags->b = bits >> 1 & 1;
        flags->a = bits & 1;
        CHECK_EQ(flags->a | flags->b << 1 | flags->c << 2, bits & 7);
        CHECK_EQ(flags->wide, bits & 8 ? 2047 : 0);
        CHECK_EQ(flags->plain, bits & 16 ? -1 : 0);
        CHECK([flags isIntact]);
    }
    [flags release];
    return 0;
}
