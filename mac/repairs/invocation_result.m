// An NSInvocation's result is zero until it is set.
// Foundation raises when asked for it, and returns garbage from a forwarded message.

#import "Repair.h"

static id (*originalInit)(id, SEL, id), (*originalInitForwarded)(id, SEL, void *, void *, void *, id);
static void (*originalInvoke)(id, SEL, id);

static id ensureResult(NSInvocation *invocation) {
    if (!invocation || IVAR(BOOL, invocation, _validReturn)) return invocation;
    void *result = IVAR(void *, invocation, _retval);
    if (result) memset(result, 0, [[invocation methodSignature] methodReturnLength]);
    IVAR(BOOL, invocation, _validReturn) = YES;
    return invocation;
}

static id init(id self, SEL _cmd, id signature) {
    return ensureResult(originalInit(self, _cmd, signature));
}

static id initForwarded(id self, SEL _cmd, void *interface, void *values, void *frame, id signature) {
    return ensureResult(originalInitForwarded(self, _cmd, interface, values, frame, signature));
}

static void invoke(id self, SEL _cmd, id target) {
    @try {
        originalInvoke(self, _cmd, target);
    } @finally {
        ensureResult(self);
    }
}

LAYERED_REPAIR(invocation_result, 2) {
    originalInit = replaceInstanceMethod("GSFFIInvocation", "initWithMethodSignature:", init);
    originalInitForwarded = replaceInstanceMethod("GSFFIInvocation", "initWithCallback:values:frame:signature:", initForwarded);
    originalInvoke = replaceInstanceMethod("GSFFIInvocation", "invokeWithTarget:", invoke);
}
