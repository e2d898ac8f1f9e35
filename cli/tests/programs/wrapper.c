/* Wraps a function of the runtime, and says which program called it. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>

void *objc_msg_lookup(void *receiver, void *selector) {
    static void *(*next)(void *, void *);
    if (!next) {
        next = dlsym(RTLD_NEXT, "objc_msg_lookup");
        fprintf(stderr, "wrapped in %s\n", program_invocation_short_name);
    }
    return next(receiver, selector);
}
