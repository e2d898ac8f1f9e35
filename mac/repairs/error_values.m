// Errors with equal contents are equal, and `[NSError new]` is an error. Foundation compares addresses, and gives nil.

#import "Repair.h"

static BOOL isEqual(NSError *self, SEL _cmd, NSError *other) {
    if (self == other) return YES;
    return [other isKindOfClass:NSError.class] && self.code == other.code && [self.domain isEqual:other.domain] &&
           [self.userInfo ?: @{} isEqual:other.userInfo ?: @{}];
}

static NSUInteger hash(NSError *self, SEL _cmd) { return self.domain.hash ^ (NSUInteger)self.code; }

static id init(NSError *self, SEL _cmd) { return [self initWithDomain:@"" code:0 userInfo:nil]; }

REPAIR(error_values) {
    replaceInstanceMethod("NSError", "init", init);
    replaceInstanceMethod("NSError", "isEqual:", isEqual);
    replaceInstanceMethod("NSError", "hash", hash);
}
