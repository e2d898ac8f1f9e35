// The module's flags alone let a stripped executable, with no library that shares its variables, reach those ivars.
//@ abis: gnustep1 mac
//@ needs: arc
//@[gnustep1] needs: foundation
//@ only: linux native
//@ flags: -DNAME=Own
//@ linkers: bfd gold lld mold
//@ link-choice: -Wl,--strip-all,--gc-sections,--build-id=none
#include "parts/outlet.m"

int main(void) {
    @autoreleasepool { [Own check]; }
    return 0;
}
