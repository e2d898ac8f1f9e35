// The runtime works in an executable that has no dynamic loader.
//@ abis: -mac
//@ sources: parts/shapes.m parts/naming.m
//@ only: linux
//@ runtime: static
//@ position: no-pie
//@ levels: 2
//@ link-flags: -static
//@ no-valgrind: Valgrind cannot replace a static executable's malloc
//@ no-sanitizers: they need the dynamic loader
//> shapes work
#include "parts/shapes.h"

int main(void) {
    check_shapes();
    return 0;
}
