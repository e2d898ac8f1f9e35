// Key-value observing is done with a change before it reports it.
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

@interface Reactor : NSObject
@property(copy) void (^reaction)(void);
@end

@implementation Reactor
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context { _reaction(); }
@end

static Reactor *react(Box *box, void (^reaction)(void)) {
    Reactor *reactor = [Reactor new];
    reactor.reaction = reaction;
    [box addObserver:reactor forKeyPath:@"level" options:0 context:NULL];
    return reactor;
}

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
    CLAIM("an observer's own change is reported", {
        Box *box = [Box new];
        __attribute__((objc_precise_lifetime)) Reactor *reactor = react(box, ^{ if (box.level == 1) box.level = 2; });
        Watcher *watcher = watch(box, @"level", OldAndNew);
        box.level = 1;
        return reactor && [[watcher story] isEqual:@"0>1 1>2"];
    });
    CLAIM("an observer may remove others", {
        Box *box = [Box new];
        Watcher *first = watch(box, @"level", 0), *second = watch(box, @"level", 0);
        __attribute__((objc_precise_lifetime)) Reactor *reactor = react(box, ^{
            [box removeObserver:first forKeyPath:@"level"];
            [box removeObserver:second forKeyPath:@"level"];
        });
        box.level = 1;
        return reactor && [first.changes count] + [second.changes count] == 0;
    });
}
