// A +load may use the dynamic loader, though the thread that queued it is inside dlopen and another is calling it.
//@ only: linux
//@ abis: apple gnustep
//@ library: opener parts/opener.c
//@ library: opened parts/opened.m
//@ timeout: 20
#include "parts/base.h"
#include "threads.h"

extern Worker *opener;
static int base_loads_before;

@interface Derived : Base
@end

@implementation Derived
+ (void)load { base_loads_before = LOAD(base_loads); }
@end

int main(void) {
    join(opener);
    CHECK_EQ(base_loads_before, 1);
    return 0;
}
