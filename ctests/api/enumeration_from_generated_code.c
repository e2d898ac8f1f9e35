// A caller that is in no image has no classes of its own: objc_enumerateClasses warns, and returns.
//@ needs: blocks
//@ only: linux x86_64
//@ stderr: objc_enumerateClasses: no such image
#include <sys/mman.h>

#include "dynamic.h"

typedef void (^Visitor)(Class, BOOL *);

// push %rax; call *%r9; pop %rax; ret
static const unsigned char CALL_SIXTH_ARGUMENT[] = {0x50, 0x41, 0xff, 0xd1, 0x58, 0xc3};

int main(void) {
    void *page = mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    memcpy(page, CALL_SIXTH_ARGUMENT, sizeof CALL_SIXTH_ARGUMENT);
    CHECK_EQ(mprotect(page, 4096, PROT_READ | PROT_EXEC), 0);
    void (*call)(void *, void *, void *, void *, Visitor, void *) = page;
    call(NULL, NULL, NULL, NULL, ^(Class cls, BOOL *stop) { FAIL("%s was found", class_getName(cls)); }, objc_enumerateClasses);
    return 0;
}
