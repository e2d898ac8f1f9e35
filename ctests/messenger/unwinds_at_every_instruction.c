// A profiler can stop a send anywhere. Single-stepping one, cold and warm, the unwinder always finds the sender.
//@ only: x86_64 linux native
//@ no-valgrind: it does not emulate the trap flag
//@ no-sanitizers: their hooks are called through linker stubs without unwind tables
#include <signal.h>
#include <unwind.h>

#include "dynamic.h"

typedef struct { long words[5]; } Large;

static void *stepping_function;
static long steps;

static _Unwind_Reason_Code visit(struct _Unwind_Context *frame, void *found) {
    if ((void *)_Unwind_GetRegionStart(frame) != stepping_function) return _URC_NO_REASON;
    *(int *)found = 1;
    return _URC_NORMAL_STOP;
}

static void on_step(int signal, siginfo_t *info, void *context) {
    int found = 0;
    _Unwind_Backtrace(visit, &found);
    steps++;
    if (found) return;
    Dl_info place;
    char *address = (char *)((ucontext_t *)context)->uc_mcontext.gregs[REG_RIP];
    CHECK(dladdr(address, &place));
    FAIL("cannot unwind from %s+%#lx", place.dli_fname, address - (char *)place.dli_fbase);
}

// Flips the trap flag.
__asm__(".text\n toggle_stepping: .cfi_startproc\n"
        "pushfq\n .cfi_adjust_cfa_offset 8\n xorq $0x100, (%rsp)\n popfq\n .cfi_adjust_cfa_offset -8\n"
        "ret\n .cfi_endproc");
void toggle_stepping(void);

NUMBER_METHOD(number, 7)
static Large large(id self, SEL _cmd) { return (Large){{7}}; }

static id target;
static id redirect(id self, SEL _cmd, SEL selector) { return target; }

__attribute__((noinline, noclone)) static void step_through(id receiver, SEL for_number, SEL for_large) {
    struct objc_super super = {receiver, object_getClass(receiver)};
    toggle_stepping();
    long sum = SEND(long, receiver, for_number);
    sum += ((Large (*)(id, SEL))UNTYPED(objc_msgSend_stret))(receiver, for_large).words[0];
    sum += ((long (*)(struct objc_super *, SEL))UNTYPED(objc_msgSendSuper))(&super, for_number);
    sum += SEND(long, nil, for_number);
    toggle_stepping();
    CHECK_EQ(sum, 21);
}

int main(void) {
    SEL for_number = sel_registerName("number"), for_large = sel_registerName("large");
    Class subject = make_class(objc_getClass("NSObject"), "Subject");
    Class proxy = make_class(objc_getClass("NSObject"), "Proxy");
    class_addMethod(subject, for_number, (IMP)number, NUMBER_TYPES);
    class_addMethod(subject, for_large, (IMP)large, "{?=[5q]}@:");
    class_addMethod(proxy, sel_registerName("forwardingTargetForSelector:"), (IMP)redirect, "@@::");
    target = SEND(id, subject, sel_registerName("new"));
    id forwarder = SEND(id, proxy, sel_registerName("new"));
    SEND(long, forwarder, for_number);

    stepping_function = (void *)step_through;
    sigaction(SIGTRAP, &(struct sigaction){.sa_sigaction = on_step, .sa_flags = SA_SIGINFO}, NULL);
    step_through(target, for_number, for_large);
    step_through(target, for_number, for_large);
    step_through(forwarder, for_number, for_large);
    CHECK(steps > 100);
    return 0;
}
