// Foundation's objects copy the blocks that they keep.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=kept_blocks
#include "Claim.h"

/// A copy of a block retains what it captures, which a block on the stack does not.
static BOOL copies(id (^give)(id block)) {
    id captured = [NSObject new], keeper;
    @autoreleasepool {
        keeper = [give(^{ [captured self]; }) retain];
    }
    if ([captured retainCount] != 2) return NO;
    @autoreleasepool {
        if ([keeper isKindOfClass:[NSTimer class]]) [keeper invalidate];
        [keeper release];
    }
    return [captured retainCount] == 1;
}

int main(void) {
    for (const char *const *setter = (const char *[]){"setCancellationHandler:", "setPausingHandler:", "setResumingHandler:", NULL}; *setter; setter++) {
        CLAIM(*setter, {
            return copies(^(id block) {
                id progress = [NSProgress discreteProgressWithTotalUnitCount:1];
                [progress performSelector:sel_registerName(*setter) withObject:block];
                return progress;
            });
        });
    }
    CLAIM("a timer", {
        return copies(^id(id block) { return [[[NSTimer alloc] initWithFireDate:[NSDate date] interval:1 repeats:NO block:block] autorelease]; });
    });
    CLAIM("a folder's enumerator", {
        id captured = [NSObject new];
        [[NSFileManager defaultManager] enumeratorAtURL:[NSURL fileURLWithPath:@"."]
                             includingPropertiesForKeys:@[]
                                                options:0
                                           errorHandler:^BOOL(NSURL *url, NSError *error) { return captured != nil; }];
        return [captured retainCount] == 2;
    });
    // Other classes retain their blocks, which is enough as long as retaining one on the stack copies it.
    CHECK(copies(^id(id block) { return [NSSortDescriptor sortDescriptorWithKey:@"key" ascending:YES comparator:block]; }));
}
