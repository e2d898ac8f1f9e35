// A module that the runtime cannot read is refused in one line that names its source file.
//@ only: linux
//@ run: 7 32
//@ abort: old\.m.* version 7
//@ run: 8 12
//@ abort: old\.m.* size 12
#include "check.h"

void __objc_exec_class(void *module);

int main(int count, char **arguments) {
    static struct { long version, size; const char *name; void *symbols; } module = {0, 0, "old.m", NULL};
    module.version = atol(arguments[1]);
    module.size = atol(arguments[2]);
    __objc_exec_class(&module);
    FAIL("the module was accepted");
}
