// A program behaves the same with librobjc.a, whichever linker joins them.
//@ abis: -mac
//@ sources: parts/shapes.m parts/naming.m
//@ only: linux native
//@ runtime: static
//@ linkers: bfd gold lld mold
//@ levels: 2
//@ link-flags: -Wl,--gc-sections
//> shapes work
#include "parts/shapes.h"

int main(void) {
    check_shapes();
    return 0;
}
