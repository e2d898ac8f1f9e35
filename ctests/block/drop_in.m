// Blocks work in a program that clang built for GCC's runtime, where Foundation comes first.
//@ abis: gcc-clang
//@ needs: blocks foundation
//@ only: linux native
//@ runtime: drop-in preload
#include "parts/kept_by_foundation.h"
