// The stubs may come from a Foundation with more classes than the one that is loaded.
//@ abis: gnustep1
//@ needs: foundation
//@ only: native
//@ flags: -fPIC
//@ link-flags: -lrobjc-rust
//@ library: stubs parts/retired_stub.c
//@ abort: needs the class 'Retired', which no loaded library defines
#include <stdio.h>

extern char _OBJC_CLASS_Retired[];

int main(void) {
    printf("%p\n", _OBJC_CLASS_Retired);
    return 0;
}
