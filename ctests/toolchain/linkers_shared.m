// Every linker keeps a library's metadata, and lets a non-PIE executable extend its classes.
//@ library: shapes parts/shapes.m
//@ sources: parts/naming.m
//@ only: linux native
//@ linkers: bfd gold lld mold
//@ position: no-pie
//@ levels: 2
//@ flags: -ffunction-sections -fdata-sections
//@ link-flags: -Wl,--gc-sections,-z,now
//> shapes work
#include "parts/shapes.h"

int main(void) {
    check_shapes();
    return 0;
}
