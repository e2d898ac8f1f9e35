// OBJC_PRINT_REPLACED_METHODS names a shadowed method and the category. A second +load shadows nothing.
//@ env: OBJC_PRINT_REPLACED_METHODS=YES
//@ stderr: ^objc\[\d+\]: REPLACED: -\[Eager shadowed\].*Extra
//@ stderr-not: Eager load\]
#include "parts/program.h"
