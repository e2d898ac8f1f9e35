// Blocks become implementations even where mprotect refuses to make memory executable.
//@ needs: blocks
//@ only: linux
//@ link-flags: -rdynamic
#include <errno.h>
#include <objc/runtime.h>
#include <sys/mman.h>
#include <sys/syscall.h>

#include "check.h"

static int refusals;

int mprotect(void *start, size_t size, int protection) {
    if (!(protection & PROT_EXEC)) return syscall(SYS_mprotect, start, size, protection);
    refusals++;
    errno = EACCES;
    return -1;
}

int main(void) {
    IMP imp = imp_implementationWithBlock((id) ^(id self, int value) { return value + 1; });
    CHECK_EQ(refusals, 1);
    CHECK_EQ(((int (*)(id, SEL, int))imp)(nil, NULL, 1), 2);
    return 0;
}
