// Key-value observing forgets a change once it has reported it.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=observed_values
#include "Watcher.h"

@interface Box : NSObject
@property(weak) id content;
@property int level;
@end

@implementation Box
- (void)raiseUnseen { _level++; }
@end

int main(void) {
    CLAIM("the last value is not kept alive", {
        Box *box = [Box new];
        __attribute__((objc_precise_lifetime)) Watcher *watcher = watch(box, @"content", 0);
        @autoreleasepool {
            box.content = [NSMutableArray array];
        }
        return [watcher.changes count] == 1 && !box.content;
    });
    CLAIM("the old value is the present one", {
        Box *box = [Box new];
        Watcher *watcher = watch(box, @"level", OldAndNew);
        box.level = 1;
        [box raiseUnseen];
        box.level = 3;
        return [[watcher story] isEqual:@"0>1 2>3"];
    });
}
