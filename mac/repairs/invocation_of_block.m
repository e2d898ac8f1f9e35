// NSInvocation calls a block when it has the block's signature. Foundation takes argument 1 for a selector, and sends it.

#import "Repair.h"

static void (*originalGet)(id, SEL, void *, NSInteger), (*originalSet)(id, SEL, void *, NSInteger);
static void (*originalInvoke)(id, SEL, id), (*originalRetain)(id, SEL, BOOL);

static BOOL isForBlock(NSInvocation *invocation) {
    NSMethodSignature *signature = [invocation methodSignature];
    return [signature numberOfArguments] > 0 && isBlockType([signature getArgumentTypeAtIndex:0]);
}

static BOOL isBlockParameter(NSInvocation *invocation, NSInteger index) {
    return index == 1 && [[invocation methodSignature] numberOfArguments] > 1 && isForBlock(invocation);
}

static size_t argumentSize(NSInvocation *invocation, NSUInteger index) {
    const char *type = bareType([[invocation methodSignature] getArgumentTypeAtIndex:index]);
    return *type == _C_ARY_B ? sizeof(void *) : (size_t)objc_sizeof_type(type);
}

/// Where argument 1 is kept.
static void *parameter(NSInvocation *invocation) {
    static char key;
    NSMutableData *bytes = objc_getAssociatedObject(invocation, &key);
    if (!bytes) objc_setAssociatedObject(invocation, &key, bytes = [NSMutableData dataWithLength:argumentSize(invocation, 1)], OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    return [bytes mutableBytes];
}

/// Foundation owns arguments from 2 on, so an association owns argument 1.
static void retainParameter(NSInvocation *invocation) {
    static char key;
    const char *type = bareType([[invocation methodSignature] getArgumentTypeAtIndex:1]);
    void **value = parameter(invocation);
    id owner = nil;
    if (*type == _C_ID) {
        owner = *value = isBlockType(type) ? [(id)*value copy] : [(id)*value retain];
    } else if (*type == _C_CHARPTR && *value) {
        owner = [[NSData alloc] initWithBytes:*value length:strlen(*value) + 1];
        *value = (void *)[owner bytes];
    }
    objc_setAssociatedObject(invocation, &key, owner, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [owner release];
}

static void getArgument(NSInvocation *self, SEL _cmd, void *buffer, NSInteger index) {
    if (isBlockParameter(self, index)) memcpy(buffer, parameter(self), argumentSize(self, 1));
    else originalGet(self, _cmd, buffer, index);
}

static void setArgument(NSInvocation *self, SEL _cmd, void *buffer, NSInteger index) {
    if (!isBlockParameter(self, index)) return originalSet(self, _cmd, buffer, index);
    memcpy(parameter(self), buffer, argumentSize(self, 1));
    if ([self argumentsRetained]) retainParameter(self);
}

static void retainArguments(NSInvocation *self, SEL _cmd, BOOL includesTarget) {
    if (![self argumentsRetained] && isBlockParameter(self, 1)) retainParameter(self);
    originalRetain(self, _cmd, includesTarget);
}

static void invoke(NSInvocation *self, SEL _cmd, id target) {
    if (!target || !isForBlock(self)) return originalInvoke(self, _cmd, target);
    struct { void *isa; int flags, reserved; IMP function; } *block = (void *)target;
    // Foundation's own path for nil releases the last result and leaves a valid zero, which the call overwrites.
    originalInvoke(self, _cmd, nil);
    NSUInteger count = [[self methodSignature] numberOfArguments];
    void *arguments[count];
    arguments[0] = &target;
    for (NSUInteger index = 1; index < count; index++) {
        arguments[index] = alloca(argumentSize(self, index));
        [self getArgument:arguments[index] atIndex:(NSInteger)index];
    }
    LIBFFI(void, ffi_call, void *, IMP, void *, void **)(callInterface(self), block->function, IVAR(void *, self, _retval), arguments);
    if (*bareType([[self methodSignature] methodReturnType]) == _C_ID) [*IVAR(id *, self, _retval) retain];
}

REPAIR(invocation_of_block) {
    originalGet = replaceInstanceMethod("NSInvocation", "getArgument:atIndex:", getArgument);
    originalSet = replaceInstanceMethod("NSInvocation", "setArgument:atIndex:", setArgument);
    originalRetain = replaceInstanceMethod("NSInvocation", "retainArgumentsIncludingTarget:", retainArguments);
    originalInvoke = replaceInstanceMethod("GSFFIInvocation", "invokeWithTarget:", invoke);
}
