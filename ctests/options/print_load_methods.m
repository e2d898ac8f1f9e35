// OBJC_PRINT_LOAD_METHODS shows each +load.
//@ env: OBJC_PRINT_LOAD_METHODS=YES
//@ stderr: ^objc\[\d+\]: LOAD: \+\[Eager load\]
//@ stderr: LOAD: \+\[Eager\(Extra\) load\]
//@ stderr: ^main$
//@ stderr-not: Lazy
#include "parts/program.h"
