// With branch target identification enforced in a library, the runtime's jumps into it are accepted.
// The runtime's hand-written entry points start with a landing pad of their own.
//@ only: aarch64 linux cross
//@ needs: blocks
//@ abis: apple
//@ flags: -mbranch-protection=standard
//@ library: guarded parts/guarded.m -Wl,-z,force-bti -nostartfiles
#include <objc/objc-abi.h>
#include <signal.h>

#include "check.h"
#include "parts/guarded.h"

enum { BTI_C = 0xd503245f };

static void finish(int signal) {
    _exit(0);
}

int main(void) {
    void *entries[] = {objc_msgSend,     objc_msgSendSuper,    objc_msgSendSuper2,         method_invoke,
                       _objc_msgForward, objc_exception_throw, objc_autoreleaseReturnValue};
    for (size_t i = 0; i < sizeof entries / sizeof *entries; i++) CHECK_EQ(*(uint32_t *)entries[i], BTI_C);

    GuardedChild *child = [GuardedChild new];
    for (int round = 0; round < 2; round++) CHECK_EQ([child answer], 43);
    Method method = class_getInstanceMethod([Guarded class], @selector(answer));
    CHECK_EQ(((long (*)(id, Method))method_invoke)(child, method), 42);
    method_setImplementation(method, imp_implementationWithBlock((id)guarded_block()));
    CHECK_EQ([child answer], 8);

    // The test means something only if the library is guarded.
    signal(SIGILL, finish);
    void (*volatile call)(void) = unpadded;
    call();
    FAIL("branch targets are not enforced");
}
