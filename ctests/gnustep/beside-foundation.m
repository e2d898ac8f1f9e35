// Code of the 2.x ABI uses the gcc-built Foundation, whose classes it finds by name: ARC, pools, weak references,
// blocks and exceptions all work across the two.
//@ abis: gnustep
//@ needs: arc blocks
//@ only: native
//@ link-flags: -Wl,--no-as-needed -lgnustep-base
#include <objc/runtime.h>

#include "check.h"

@protocol Array
+ (id)array;
- (void)addObject:(id)object;
- (id)objectAtIndex:(unsigned long)index;
- (void)enumerateObjectsUsingBlock:(void (^)(id, unsigned long, BOOL *))block;
@end

int main(void) {
    Class<Array> arrayClass = objc_lookUpClass("NSMutableArray");
    __weak id weakInner;
    @autoreleasepool {
        id outer = [arrayClass array];
        @autoreleasepool {
            id inner = [arrayClass array];
            [outer addObject:inner];
            weakInner = inner;
        }
        __block int visits = 0;
        [outer enumerateObjectsUsingBlock:^(id element, unsigned long index, BOOL *stop) {
            visits += element == weakInner;
        }];
        CHECK_EQ(visits, 1);
        @try {
            [outer objectAtIndex:1];
            FAIL("nothing was thrown");
        } @catch (id caught) {
            CHECK_STR(object_getClassName(caught), "NSException");
        }
    }
    CHECK(weakInner == nil);
    return 0;
}
