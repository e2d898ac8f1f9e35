// An NSInvocation owns its result only if it retains its arguments.
// Foundation always retains it, so a mock that keeps its invocations and returns itself is never freed.
//
// Foundation releases the result only while `_validReturn` is set, so that is cleared wherever it would.

#import "Repair.h"

static void (*originalSet)(id, SEL, void *), (*originalInvoke)(id, SEL, id), (*originalRetain)(id, SEL, BOOL), (*originalDealloc)(id, SEL);

/// Where the result is, if it is an object that the invocation must not own.
static id *unownedResult(NSInvocation *invocation) {
    const char *type = [[invocation methodSignature] methodReturnType];
    return type && *bareType(type) == _C_ID && ![invocation argumentsRetained] ? IVAR(id *, invocation, _retval) : NULL;
}

static void setResult(NSInvocation *self, SEL _cmd, void *buffer) {
    id *result = unownedResult(self);
    if (!result) return originalSet(self, _cmd, buffer);
    *result = *(id *)buffer;
    IVAR(BOOL, self, _validReturn) = YES;
}

static void invoke(NSInvocation *self, SEL _cmd, id target) {
    if (unownedResult(self)) IVAR(BOOL, self, _validReturn) = NO;
    originalInvoke(self, _cmd, target);
    id *result = unownedResult(self);
    if (result) [*result release];
}

static void retainArguments(NSInvocation *self, SEL _cmd, BOOL includesTarget) {
    id *result = unownedResult(self);
    if (result && IVAR(BOOL, self, _validReturn)) *result = [*result retain];
    originalRetain(self, _cmd, includesTarget);
}

static void dealloc(NSInvocation *self, SEL _cmd) {
    if (unownedResult(self)) IVAR(BOOL, self, _validReturn) = NO;
    originalDealloc(self, _cmd);
}

LAYERED_REPAIR(invocation_ownership, 1) {
    originalSet = replaceInstanceMethod("NSInvocation", "setReturnValue:", setResult);
    originalInvoke = replaceInstanceMethod("GSFFIInvocation", "invokeWithTarget:", invoke);
    originalRetain = replaceInstanceMethod("NSInvocation", "retainArgumentsIncludingTarget:", retainArguments);
    originalDealloc = replaceInstanceMethod("NSInvocation", "dealloc", dealloc);
}
