// Beside a module's flags, a program's own -lobjc brings no second runtime.
// Foundation itself needs GCC's library.
//@ abis: gcc apple -mac
//@ only: linux
//@ link-flags: -lobjc
#include <dlfcn.h>

#include "Root.h"

int main(void) {
    CHECK([Root class] && !dlopen("libobjc.so.4", RTLD_LAZY | RTLD_NOLOAD));
    return 0;
}
