// Every linker keeps an executable's metadata, with or without PIE, even when it drops unused sections and adds no build id.
//@ sources: parts/shapes.m parts/naming.m
//@ only: linux native
//@ linkers: bfd gold lld mold
//@ position: pie no-pie
//@ levels: 2
//@ flags: -ffunction-sections -fdata-sections
//@ link-choice: -Wl,--gc-sections,--build-id=none
//> shapes work
#include "parts/shapes.h"

int main(void) {
    check_shapes();
    return 0;
}
