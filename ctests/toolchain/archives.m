// Classes link from an archive. One that holds only categories has to be linked whole.
//@ archive: shapes parts/shapes.m
//@ whole-archive: naming parts/naming.m
//> shapes work
#include "parts/shapes.h"

int main(void) {
    check_shapes();
    return 0;
}
