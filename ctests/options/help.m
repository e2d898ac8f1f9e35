// OBJC_HELP describes the options, and the program goes on.
//@ env: OBJC_HELP=YES
//@ stderr: ^objc\[\d+\]: OBJC_PRINT_LOAD_METHODS: .
//@ stderr: ^main$
#include "parts/program.h"
