// A forwarded message returns the whole register that the invoked method left, though its signature says BOOL.
// Code that forwards `isOpen` to a method that returns a block relies on that. libffi keeps only the signature's byte.
//
// Foundation calls its `cifframe_...` functions through the loader, so those here stand in front of them.

#import "Repair.h"

/// The start of libffi's `ffi_cif`.
typedef struct {
    int abi;
    unsigned argumentCount;
    void **argumentTypes;
} Interface;

static BOOL isInstalled;

// The last result on this thread that was wider than its signature, and where Foundation has since copied its first byte.
static __thread struct {
    void *invocation, *copy;
    uintptr_t word;
} wide;

static BOOL returnsByte(NSMethodSignature *signature) {
    char type = *bareType(signature.methodReturnType);
    return type == _C_CHR || type == _C_UCHR || type == _C_BOOL;
}

void *cifframe_type(const char *encoding, const char **rest);

NSMutableData *cifframe_from_signature(NSMethodSignature *signature) {
    static NSMutableData *(*_Atomic original)(NSMethodSignature *);
    if (!original) original = dlsym(RTLD_NEXT, "cifframe_from_signature");
    NSMutableData *frame = original(signature);
    if (!isInstalled || !frame || !returnsByte(signature)) return frame;
    Interface *interface = frame.mutableBytes;
    LIBFFI(int, ffi_prep_cif, Interface *, int, unsigned, void *, void **)(
        interface, interface->abi, interface->argumentCount, cifframe_type("Q", NULL), interface->argumentTypes);
    return frame;
}

BOOL cifframe_encode_arg(const char *type, void *result) {
    static BOOL (*_Atomic original)(const char *, void *);
    if (!original) original = dlsym(RTLD_NEXT, "cifframe_encode_arg");
    // The original leaves a `bool` as it is, with no need of the bytes after it until now.
    if (isInstalled && *bareType(type) == _C_BOOL) *(uintptr_t *)result = *(bool *)result;
    BOOL encoded = original(type, result);
    if (result == wide.copy) *(uintptr_t *)result = wide.word;
    wide.invocation = wide.copy = NULL;
    return encoded;
}

static void (*originalInvoke)(id, SEL, id);
static void invoke(NSInvocation *self, SEL _cmd, id target) {
    Method method = target && self.selector && returnsByte(self.methodSignature) ? class_getInstanceMethod(object_getClass(target), self.selector) : NULL;
    originalInvoke(self, _cmd, target);
    wide.invocation = wide.copy = NULL;
    if (method && strchr("@#^*:", *bareType(method_getTypeEncoding(method)))) wide.invocation = self, wide.word = *IVAR(uintptr_t *, self, _retval);
}

static void (*originalGetResult)(id, SEL, void *);
static void getResult(id self, SEL _cmd, void *buffer) {
    originalGetResult(self, _cmd, buffer);
    wide.copy = self == wide.invocation && *IVAR(uintptr_t *, self, _retval) == wide.word ? buffer : NULL;
}

LAYERED_REPAIR(invocation_registers, 3) {
    isInstalled = YES;
    originalInvoke = replaceInstanceMethod("GSFFIInvocation", "invokeWithTarget:", invoke);
    originalGetResult = replaceInstanceMethod("NSInvocation", "getReturnValue:", getResult);
}
