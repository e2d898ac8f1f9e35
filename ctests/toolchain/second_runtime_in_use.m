// When robjc is loaded into a program that runs on GCC's runtime, one line says so and the program goes on.
//@ abis: gcc
//@ only: linux native
//@ runtime: drop-in
//@ env: LD_LIBRARY_PATH=$PREFIX/lib
//@ no-sanitizers: robjc's build for them cannot be opened late
//@ stderr: ^objc\[\d+\]: another runtime, .*libobjc.so.4, started first .* LD_PRELOAD=.*/librobjc.so.0$
#include <dlfcn.h>

#include "Root.h"

int main(void) {
    CHECK(dlopen("librobjc.so.0", RTLD_NOW));
    CHECK(objc_getClass("Root") == [Root class]);
    return 0;
}
