// Every linker keeps an executable's metadata, with or without PIE, even when it drops unused sections.
//@ sources: parts/shapes.m parts/naming.m
//@ only: linux native
//@ linkers: bfd gold lld
//@ position: pie no-pie
//@ levels: 2
//@ flags: -ffunction-sections -fdata-sections
//@ link-flags: -Wl,--gc-sections
//> shapes work
#include "parts/shapes.h"

int main(void) {
    check_shapes();
    return 0;
}
