// Counts the calls of objc_msgSend, and passes them on.
#include <dlfcn.h>

long interposed_sends;
__attribute__((visibility("hidden"))) void *next_messenger;

__attribute__((constructor)) static void find_next(void) { next_messenger = dlsym(RTLD_NEXT, "objc_msgSend"); }

__asm__(".text\n.globl objc_msgSend\n.type objc_msgSend, @function\nobjc_msgSend:\n"
        "mov interposed_sends@GOTPCREL(%rip), %r10\nincq (%r10)\njmp *next_messenger(%rip)");
