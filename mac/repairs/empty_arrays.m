// -removeLastObject leaves an empty array as it is. Foundation raises.

#import "Repair.h"

static void (*original)(id, SEL);
static void removeLastObject(NSMutableArray *self, SEL _cmd) {
    if (self.count) original(self, _cmd);
}

REPAIR(empty_arrays) {
    original = replaceInstanceMethod("GSMutableArray", "removeLastObject", removeLastObject);
}
