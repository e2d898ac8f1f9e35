// The system's clang and clang 19 take the same flags, and the runtime reads what each emits.
//@ library: shapes parts/shapes.m
//@ sources: parts/naming.m
//@ needs: clang
//@ only: linux
//@ compilers: clang clang-19
//> shapes work
#include "parts/shapes.h"

int main(void) {
    check_shapes();
    return 0;
}
