// An operation that keeps its own state finishes when it says so.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ no-tsan: it cannot see Foundation's retain counts, which order these threads
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=asynchronous_operations
#include "Claim.h"

@interface Download : NSOperation
@property(getter=isFinished) BOOL finished;
@end

@implementation Download
@synthesize finished = _finished;
- (BOOL)isConcurrent { return YES; }
- (void)start {}
- (void)finishWithKey:(NSString *)key {
    [self willChangeValueForKey:key];
    _finished = YES;
    [self didChangeValueForKey:key];
}
@end

static BOOL completesOnce(NSString *key) {
    __block int completions = 0;
    NSOperationQueue *queue = [NSOperationQueue new];
    Download *download = [Download new];
    download.completionBlock = ^{ completions++; };
    [queue addOperation:download];
    if (completions || queue.operationCount != 1) return NO;
    [download finishWithKey:key];
    return completions == 1 && queue.operationCount == 0;
}

int main(void) {
    CLAIM("by the getter's name", { return completesOnce(@"isFinished"); });
    CLAIM("by the property's", { return completesOnce(@"finished"); });
}
