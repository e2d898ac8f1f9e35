// OBJC_PRINT_INITIALIZE_METHODS shows the start and the end of each +initialize.
//@ env: OBJC_PRINT_INITIALIZE_METHODS=YES
//@ stderr: ^main$
//@ stderr: ^objc\[\d+\]: INITIALIZE: .*calling \+\[Root initialize\]
//@ stderr: INITIALIZE: .*calling \+\[Lazy initialize\]
//@ stderr: INITIALIZE: .*finished \+\[Lazy initialize\]
//@ stderr-not: Eager
#include "parts/program.h"
