// librobjc.a links into a program that has no class or category of its own.
//@ abis: -mac
//@ only: linux
//@ runtime: static
//@ levels: 2
//> 42
#include "parts/classless.c"
