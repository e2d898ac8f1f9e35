/* A class whose slow path destroys every argument register, as any function that it calls is allowed to. */
#include "dynamic.h"

#if defined(__x86_64__)

#ifdef __APPLE__
/* The builtin needs the compiler's library, which a cross link lacks. */
#include <sys/sysctl.h>
static int has_option(const char *name) {
    int value = 0;
    size_t size = sizeof value;
    return sysctlbyname(name, &value, &size, NULL, 0) == 0 && value;
}
#define HAS_AVX has_option("hw.optional.avx1_0")
#define HAS_AVX512 has_option("hw.optional.avx512f")
#else
#define HAS_AVX __builtin_cpu_supports("avx")
#define HAS_AVX512 __builtin_cpu_supports("avx512f")
#endif

static void clobber(void) {
    __asm__ volatile(".irp r,ax,di,si,dx,cx\n xor %%e\\r, %%e\\r\n .endr\n"
                     ".irp n,8,9,10,11\n xor %%r\\n, %%r\\n\n .endr\n"
                     ".irp n,0,1,2,3,4,5,6,7\n pxor %%xmm\\n, %%xmm\\n\n .endr"
                     ::: "rax", "rdi", "rsi", "rdx", "rcx", "r8", "r9", "r10", "r11", "cc",
                         "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7");
    if (HAS_AVX) __asm__ volatile("vzeroupper");
}

#else

static void clobber(void) {
    __asm__ volatile(".irp n,0,1,2,3,4,5,6,7,8\n mov x\\n, #0\n movi v\\n\\().2d, #0\n .endr"
                     ::: "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8",
                         "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v8");
}

#endif

static IMP pending;
static id target;

static BOOL resolve(Class self, SEL _cmd, SEL selector) {
    class_addMethod(self, selector, pending, "");
    clobber();
    return YES;
}

static id redirect(id self, SEL _cmd, SEL selector) {
    clobber();
    return target;
}

typedef void (*Sender)(id receiver, SEL selector);

/* Has `send` reach `method` through a resolver, a warm cache and a forwarding target. It must arrive at `target`. */
static void send_every_way(IMP method, Sender send) {
    static id proxy;
    static long sends;
    if (!target) {
        Class resolving = make_class(objc_getClass("NSObject"), "Resolving");
        Class forwarding = make_class(objc_getClass("NSObject"), "Forwarding");
        class_addMethod(object_getClass((id)resolving), sel_registerName("resolveInstanceMethod:"), (IMP)resolve, "c@::");
        class_addMethod(forwarding, sel_registerName("forwardingTargetForSelector:"), (IMP)redirect, "@@::");
        target = class_createInstance(resolving, 0);
        proxy = class_createInstance(forwarding, 0);
    }
    pending = method;
    SEL selector = numbered_selector("method", sends++);
    send(target, selector);
    send(target, selector);
    send(proxy, selector);
    send(proxy, selector);
}
