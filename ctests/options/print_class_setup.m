// OBJC_PRINT_CLASS_SETUP shows each class as it is realized, and only if it is set to YES.
//@ run:
//@ env: OBJC_PRINT_CLASS_SETUP=YES
//@ stderr: ^objc\[\d+\]: CLASS: realizing class 'Eager'
//@ stderr: ^main$
//@ stderr: realizing class 'Lazy'
//@ stderr-not: realizing class 'Unused'
//@ run:
//@ env: OBJC_PRINT_CLASS_SETUP=NO
//@ stderr-not: ^objc
#include "parts/program.h"
