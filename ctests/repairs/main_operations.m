// The main operation queue runs on the main thread.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ no-tsan: it cannot see Foundation's retain counts, which order these threads
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=main_operations
#include "Claim.h"

int main(void) {
    CLAIM("in the order of dependencies", {
        NSMutableString *story = [NSMutableString string];
        NSOperation *first = [NSBlockOperation blockOperationWithBlock:^{ [story appendString:NSThread.isMainThread ? @"1" : @"?"]; }];
        NSOperation *second = [NSBlockOperation blockOperationWithBlock:^{ [story appendString:NSThread.isMainThread ? @"2" : @"?"]; }];
        [second addDependency:first];
        [NSOperationQueue.mainQueue addOperations:@[second, first] waitUntilFinished:NO];
        while (NSOperationQueue.mainQueue.operationCount) CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0.001, false);
        return [story isEqual:@"12"] && NSOperationQueue.currentQueue == NSOperationQueue.mainQueue;
    });
}
