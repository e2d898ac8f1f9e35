// When Debian's libBlocksRuntime comes first, a block is freed whichever name copied and released it, and its weak
// references and associations go with it.
//@ needs: arc blocks
//@ only: linux native
//@ env: LD_PRELOAD=libBlocksRuntime.so.0
#include "Tracked.h"

@protocol Copying
- (id)copy;
@end

__attribute__((noinline)) static void *makeBlock(BOOL theyCopy) {
    id captured = [Tracked new];
    /* An unretained variable keeps ARC from copying the block first. */
#pragma clang diagnostic ignored "-Warc-unsafe-retained-assign"
    __unsafe_unretained id (^stack)(void) = ^{ return captured; };
    return theyCopy ? _Block_copy((__bridge void *)stack) : (__bridge_retained void *)[(id)stack copy];
}

int main(void) {
    for (int theyCopy = 0; theyCopy < 2; theyCopy++) {
        void *heap;
        @autoreleasepool {
            heap = makeBlock(theyCopy);
        }
        (void)(__bridge_transfer id)_Block_copy(heap);
        __weak id weak = (__bridge id)heap;
        @autoreleasepool {
            objc_setAssociatedObject(weak, &heap, [Tracked new], OBJC_ASSOCIATION_RETAIN);
        }
        CHECK_EQ(deaths, 2 * theyCopy);
        if (theyCopy) (void)(__bridge_transfer id)heap;
        else _Block_release(heap);
        CHECK_EQ(deaths, 2 * theyCopy + 2);
        CHECK(weak == nil);
    }
    return 0;
}
