// A category and two subclasses register before the class that they need, and +load still runs from the top down.
//@ abis: gcc gcc-clang gnustep1
//@ sources: files_arrive_in_any_order.m parts/grandchild.m parts/child.m parts/parent.m
//> Parent
//> Child of Parent
//> Grandchild
//> Grandchild (Early)
#include "parts/family.h"

@interface Grandchild (Early)
+ (const char *)early;
@end

@implementation Grandchild (Early)
+ (void)load { puts("Grandchild (Early)"); }
+ (const char *)early { return [super origin]; }
@end

int main(void) {
    CHECK_STR([Grandchild early], "Parent");
    Class child = objc_getClass("Child"), parent = objc_getClass("Parent");
    CHECK(class_getSuperclass(objc_getClass("Grandchild")) == child);
    CHECK(class_getSuperclass(object_getClass((id)child)) == object_getClass((id)parent));
    CHECK_EQ(ivar_getOffset(class_getInstanceVariable(child, "own")), 16);
    return 0;
}
