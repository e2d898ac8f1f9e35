// An NSInvocation that retains its arguments copies blocks and C strings.
// Foundation only retains a block, which may be on the stack, and garbles a string that is set after -retainArguments.

#import <Block.h>

#import "Repair.h"

static void (*originalSet)(id, SEL, void *, NSInteger), (*originalRetain)(id, SEL, BOOL), (*originalSetResult)(id, SEL, void *);

/// Mocks pass other objects where a block is declared, and those need not be copyable.
static id copyIfBlock(id value) {
    Class block = objc_lookUpClass("_NSBlock");
    for (Class each = object_getClass(value); each; each = class_getSuperclass(each))
        if (each == block) return Block_copy(value);
    return [value retain];
}

static void setArgument(NSInvocation *self, SEL _cmd, void *buffer, NSInteger index) {
    NSMethodSignature *signature = [self methodSignature];
    if (![self argumentsRetained] || index < 2 || (NSUInteger)index >= [signature numberOfArguments])
        return originalSet(self, _cmd, buffer, index);
    const char *type = bareType([signature getArgumentTypeAtIndex:(NSUInteger)index]);
    if (isBlockType(type)) {
        id copy = copyIfBlock(*(id *)buffer);
        originalSet(self, _cmd, &copy, index);
        [copy release];
    } else if (*type == _C_CHARPTR) {
        char *old, *copy = *(char **)buffer ? strdup(*(char **)buffer) : NULL;
        [self getArgument:&old atIndex:index];
        IVAR(BOOL, self, _argsRetained) = NO;
        originalSet(self, _cmd, &copy, index);
        IVAR(BOOL, self, _argsRetained) = YES;
        free(old);
    } else {
        originalSet(self, _cmd, buffer, index);
    }
}

static void retainArguments(NSInvocation *self, SEL _cmd, BOOL includesTarget) {
    originalRetain(self, _cmd, includesTarget);
    NSMethodSignature *signature = [self methodSignature];
    for (NSUInteger index = 0; index < [signature numberOfArguments]; index++) {
        if (index == 1 || (index == 0 && !includesTarget) || !isBlockType([signature getArgumentTypeAtIndex:index])) continue;
        id block, copy;
        [self getArgument:&block atIndex:(NSInteger)index];
        copy = copyIfBlock(block);
        originalSet(self, @selector(setArgument:atIndex:), &copy, (NSInteger)index);
        [copy release];
    }
}

static void setResult(NSInvocation *self, SEL _cmd, void *buffer) {
    if (![self argumentsRetained] || !isBlockType([[self methodSignature] methodReturnType])) return originalSetResult(self, _cmd, buffer);
    id copy = copyIfBlock(*(id *)buffer);
    originalSetResult(self, _cmd, &copy);
    [copy release];
}

REPAIR(invocation_arguments) {
    originalSet = replaceInstanceMethod("NSInvocation", "setArgument:atIndex:", setArgument);
    originalRetain = replaceInstanceMethod("NSInvocation", "retainArgumentsIncludingTarget:", retainArguments);
    originalSetResult = replaceInstanceMethod("NSInvocation", "setReturnValue:", setResult);
}
