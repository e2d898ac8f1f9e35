// Every linker's output works, with each choice of dropping unused sections, PIE, a build id and stripping.
//@ sources: parts/shapes.m parts/naming.m
//@ abis: apple gcc-clang gnustep
//@ only: linux native
//@ linkers: bfd gold lld lld-19 mold
//@ position: pie no-pie
//@ link-choice: -Wl,--gc-sections -Wl,--no-gc-sections
//@ link-choice: -Wl,--build-id=none -Wl,--build-id=sha1,--strip-all
//@ levels: 2
//@ flags: -ffunction-sections -fdata-sections
//@ costly
//> shapes work
#include "parts/shapes.h"

int main(void) {
    check_shapes();
    return 0;
}
