// An operation that keeps its own state finishes when it says so, and its completion block runs then.
// Foundation's queue takes it for finished as soon as -start returns, or else never runs the block.

#import "Repair.h"

static char completedKey;

static BOOL overrides(NSOperation *operation, SEL selector) {
    return class_getMethodImplementation(object_getClass(operation), selector) != class_getMethodImplementation(NSOperation.class, selector);
}

static BOOL keepsOwnState(NSOperation *operation) { return overrides(operation, @selector(start)) && overrides(operation, @selector(isFinished)); }

static void (*originalFinish)(id, SEL);
static void finish(NSOperation *self, SEL _cmd) {
    if (!keepsOwnState(self)) originalFinish(self, _cmd);
}

// The state's keys are also the properties' names.
static NSString *observedKey(NSString *key) {
    return [key isEqual:@"finished"] ? @"isFinished" : [key isEqual:@"ready"] ? @"isReady" : nil;
}

static void (*originalWillChange)(id, SEL, NSString *);
static void willChange(NSOperation *self, SEL _cmd, NSString *key) {
    originalWillChange(self, _cmd, key);
    if (observedKey(key)) [self willChangeValueForKey:observedKey(key)];
}

static void (*originalDidChange)(id, SEL, NSString *);
static void didChange(NSOperation *self, SEL _cmd, NSString *key) {
    // The queue lets go of an operation that has finished.
    [[self retain] autorelease];
    if (observedKey(key)) [self didChangeValueForKey:observedKey(key)];
    originalDidChange(self, _cmd, key);
    if (![key isEqual:@"isFinished"] || !keepsOwnState(self) || !self.isFinished) return;
    @synchronized(self) {
        if (objc_getAssociatedObject(self, &completedKey)) return;
        objc_setAssociatedObject(self, &completedKey, @YES, OBJC_ASSOCIATION_RETAIN);
    }
    if (self.completionBlock) self.completionBlock();
}

// Above the repairs of observing, which replace the methods that NSOperation inherits.
LAYERED_REPAIR(asynchronous_operations, 9) {
    originalFinish = replaceInstanceMethod("NSOperation", "_finish", finish);
    originalWillChange = replaceInstanceMethod("NSOperation", "willChangeValueForKey:", willChange);
    originalDidChange = replaceInstanceMethod("NSOperation", "didChangeValueForKey:", didChange);
}
