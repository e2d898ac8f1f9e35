// Key-value observing heeds the class methods that name a key's dependencies, or turn its notifications off.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=dependent_keys
#include "Watcher.h"

@interface Shelf : NSObject
@property int width, quietLevel;
@property Shelf *next;
@end

@implementation Shelf
+ (NSSet *)keyPathsForValuesAffectingTotalWidth { return [NSSet setWithObjects:@"width", @"next.width", nil]; }
+ (BOOL)automaticallyNotifiesObserversOfQuietLevel { return NO; }
- (int)totalWidth { return self.width + self.next.width; }
@end

int main(void) {
    CLAIM("a dependent key changes with its keys and paths", {
        Shelf *shelf = [Shelf new];
        shelf.next = [Shelf new];
        Watcher *first = watch(shelf, @"totalWidth", OldAndNew), *second = watch(shelf, @"totalWidth", OldAndNew);
        shelf.width = 1;
        [shelf removeObserver:first forKeyPath:@"totalWidth"];
        shelf.next.width = 2;
        shelf.next = nil;
        [shelf removeObserver:second forKeyPath:@"totalWidth"];
        return [[first story] isEqual:@"0>1"] && [[second story] isEqual:@"0>1 1>3 3>1"] && ![shelf observationInfo];
    });
    CLAIM("a key may notify by hand only", {
        Shelf *shelf = [Shelf new];
        Watcher *watcher = watch(shelf, @"quietLevel", 0);
        shelf.quietLevel = 1;
        return [watcher.changes count] == 0;
    });
}
