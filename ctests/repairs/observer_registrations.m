// Each registration of an observer is its own, and gets what its options ask for.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=observer_registrations
#include "Watcher.h"

@interface NSObject (NotInEveryFoundation)
- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)path context:(void *)context;
@end

@interface Box : NSObject
@property int level;
@end

@implementation Box
@end

int main(void) {
    CLAIM("two contexts are two registrations", {
        static char first, second;
        Box *box = [Box new];
        Watcher *watcher = [Watcher new];
        [box addObserver:watcher forKeyPath:@"level" options:0 context:&first];
        [box addObserver:watcher forKeyPath:@"level" options:0 context:&second];
        box.level = 1;
        if ([watcher.changes count] != 2) return NO;
        [box removeObserver:watcher forKeyPath:@"level" context:&first];
        box.level = 2;
        [box removeObserver:watcher forKeyPath:@"level"];
        box.level = 3;
        return [watcher.changes count] == 3 && watcher.lastContext == &second;
    });
    CLAIM("an observer does not get what another asked for", {
        Box *box = [Box new];
        Watcher *plain = watch(box, @"level", 0), *keen = watch(box, @"level", OldAndNew | NSKeyValueObservingOptionInitial | NSKeyValueObservingOptionPrior);
        box.level = 1;
        return [[plain story] isEqual:@">"] && [[keen story] isEqual:@">0 0> 0>1"];
    });
}
