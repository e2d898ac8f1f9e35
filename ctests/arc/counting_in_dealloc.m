// A deallocating object may be retained, released and autoreleased, and still dies once.
// Foundation's NSObject keeps its own count.
//@ abis: apple gnustep gnustep1 -mac
#include "Mortal.h"

@interface Restless : Mortal
@end

@implementation Restless
- (void)dealloc {
    CHECK(_objc_rootIsDeallocating(self));
    CHECK(!_objc_rootTryRetain(self));
    objc_release(objc_retain(self));
    objc_autorelease(objc_retain(self));
    CHECK_EQ([self retainCount], 0);
    [super dealloc];
}
@end

int main(void) {
    void *pool = objc_autoreleasePoolPush();
    [[Restless new] release];
#ifdef __linux__
    CHECK_EQ(objc_arc_autorelease_count_np(), 0);
#endif
    objc_autoreleasePoolPop(pool);
    CHECK_EQ(deaths, 1);
    return 0;
}
