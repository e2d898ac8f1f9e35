// A library that sends, and is there from the start, keeps objc_msgSend in the runtime's library, which is near it.
//@ only: x86_64 linux
//@ library: address parts/address.c
#include <dlfcn.h>
#include <objc/message.h>

#include "check.h"

void *messenger_of_library(void);

int main(void) {
    Dl_info messenger, runtime;
    CHECK(messenger_of_library() == (void *)objc_msgSend);
    CHECK(dladdr(messenger_of_library(), &messenger) && dladdr(dlsym(RTLD_DEFAULT, "objc_getClass"), &runtime));
    CHECK(messenger.dli_fbase == runtime.dli_fbase);
    return 0;
}
