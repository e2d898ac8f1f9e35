// A pool that has been popped is not mistaken for a later one in the same place.
//@ abort: Invalid or prematurely-freed autorelease pool 0x[0-9a-f]+
#include <objc/objc-arc.h>

int main(void) {
    void *stale = objc_autoreleasePoolPush();
    objc_autoreleasePoolPop(stale);
    objc_autoreleasePoolPush();
    objc_autoreleasePoolPop(stale);
    return 0;
}
