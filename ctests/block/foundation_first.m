// Blocks work when Foundation, whose _Block_copy does not copy, comes before the runtime.
//@ abis: gnustep1 mac
//@ needs: arc blocks
//@[gnustep1] needs: foundation
//@ only: linux native
//@ env: LD_PRELOAD=libgnustep-base.so
//@ no-sanitizers: their runtime must come first
//@ no-valgrind: it starts Foundation three times, and drop_in.m takes the same path
//@ run: alone
//@ run: bound at once
//@ env: LD_BIND_NOW=1
//@ run: before compiler-rt
//@ env: LD_PRELOAD=libgnustep-base.so:libBlocksRuntime.so.0
#include "parts/kept_by_foundation.h"
