// Observing a path follows each object on it.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=observed_paths
#include "Watcher.h"

@interface Node : NSObject
@property Node *next;
@property int level;
@end

@implementation Node
@end

static Node *node(int level, Node *next) {
    Node *made = [Node new];
    made.level = level;
    made.next = next;
    return made;
}

int main(void) {
    CLAIM("a prior notification comes", {
        Node *root = node(0, node(1, nil));
        Watcher *watcher = watch(root, @"next.level", OldAndNew | NSKeyValueObservingOptionPrior);
        root.next.level = 2;
        root.next = node(3, nil);
        return [[watcher story] isEqual:@"1> 1>2 2> 2>3"];
    });
    CLAIM("an object that has left the path is not heard", {
        Node *last = node(2, nil), *middle = node(1, last), *root = node(0, middle);
        Watcher *watcher = watch(root, @"next.next.level", OldAndNew);
        root.next = nil;
        last.level = 3;
        root.next = middle;
        [root removeObserver:watcher forKeyPath:@"next.next.level"];
        last.level = 4;
        return [[watcher story] isEqual:@"2><null> <null>>3"] && ![last observationInfo] && ![middle observationInfo];
    });
}
