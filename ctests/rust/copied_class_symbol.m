// Code that is not position-independent is linked to a copy of a class's stub, which can never become the class.
//@ abis: gnustep1
//@ needs: foundation
//@ only: native x86_64
//@ position: no-pie
//@ link-flags: -lrobjc-rust
//@ abort: holds a copy of '_OBJC_CLASS_NSString'.*position-independent
#include <stdio.h>

int main(void) {
    char *address;
    __asm__("lea _OBJC_CLASS_NSString(%%rip), %0" : "=r"(address));
    printf("%p\n", address);
    return 0;
}
