// Blocks become implementations with no new executable memory, and, once the library's file is out of reach, even where
// mprotect refuses to make any.
//@ needs: blocks
//@ only: linux
//@ link-flags: -rdynamic
#include <errno.h>
#include <objc/runtime.h>
#include <string.h>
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

// Stands for a library that an upgrade has replaced: the path now holds other bytes.
static int is_replaced;

ssize_t pread64(int file, void *bytes, size_t size, off_t offset) {
    if (!is_replaced) return syscall(SYS_pread64, file, bytes, size, offset);
    memset(bytes, 0, size);
    return size;
}

// More than a span of trampolines holds, whatever the page size.
static void make_and_call_many(void) {
    for (int i = 0; i < 4097; i++) {
        IMP imp = imp_implementationWithBlock((id) ^(id self, int value) { return value + i; });
        CHECK_EQ(((int (*)(id, SEL, int))imp)(nil, NULL, 1), i + 1);
    }
}

int main(void) {
    make_and_call_many();
    CHECK_EQ(refusals, 0);

    is_replaced = 1;
    make_and_call_many();
    CHECK(refusals > 0);
    return 0;
}
