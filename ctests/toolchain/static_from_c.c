// librobjc.a links into a plain C program.
//@ only: linux
//@ runtime: static
//@ levels: 2
//> 42
#include "parts/classless.c"
