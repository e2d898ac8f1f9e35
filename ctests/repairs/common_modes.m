// What is scheduled in the common modes runs in the default one.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=common_modes
#include "Claim.h"

static BOOL runsInDefaultMode(void (^schedule)(NSMutableArray *)) {
    NSMutableArray *calls = [NSMutableArray array];
    schedule(calls);
    [NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantPast];
    return calls.count == 1;
}

int main(void) {
    CLAIM("a timer", {
        return runsInDefaultMode(^(NSMutableArray *calls) {
            NSTimer *timer = [[NSTimer alloc] initWithFireDate:NSDate.distantPast interval:0 target:calls selector:@selector(addObject:) userInfo:nil repeats:NO];
            [NSRunLoop.currentRunLoop addTimer:timer forMode:NSRunLoopCommonModes];
        });
    });
    CLAIM("a message", {
        return runsInDefaultMode(^(NSMutableArray *calls) {
            [NSRunLoop.currentRunLoop performSelector:@selector(addObject:) target:calls argument:@1 order:0 modes:@[NSRunLoopCommonModes]];
        });
    });
}
