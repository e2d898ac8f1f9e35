// The runtime works in an executable that relocates itself. gold cannot make one.
//@ sources: parts/shapes.m parts/naming.m
//@ abis: apple gnustep gcc -mac
//@ only: linux native
//@ runtime: static
//@ linkers: bfd lld mold
//@ link-choice: -static-pie
//@ levels: 2
//@ costly
//@ no-valgrind: Valgrind cannot replace a static executable's malloc
//@ no-sanitizers: they need the dynamic loader
//> shapes work
#include "parts/shapes.h"

int main(void) {
    check_shapes();
    return 0;
}
