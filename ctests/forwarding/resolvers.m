// A resolver is asked once for a missing instance or class method, and what it adds is used.
//> instance number
//> class number
#include "Root.h"
#include "dynamic.h"

NUMBER_METHOD(one, 1)
NUMBER_METHOD(two, 2)

@interface Root (Resolved)
- (long)number;
+ (long)number;
@end

@interface Resolver : Root
@end

@implementation Resolver
+ (BOOL)resolveInstanceMethod:(SEL)selector {
    printf("instance %s\n", sel_getName(selector));
    return class_addMethod(self, selector, (IMP)one, NUMBER_TYPES);
}
+ (BOOL)resolveClassMethod:(SEL)selector {
    CHECK(!class_isMetaClass(self));
    printf("class %s\n", sel_getName(selector));
    return class_addMethod(object_getClass(self), selector, (IMP)two, NUMBER_TYPES);
}
@end

int main(void) {
    for (int pass = 0; pass < 2; pass++) {
        CHECK_EQ([[Resolver new] number], 1);
        CHECK_EQ([Resolver number], 2);
    }
    return 0;
}
