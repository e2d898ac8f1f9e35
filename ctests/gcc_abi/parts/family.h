#include <objc/Object.h>
#include <objc/runtime.h>

#include "check.h"

@interface Parent : Object {
@public
    long inherited;
}
+ (const char *)origin;
@end

@interface Child : Parent {
@public
    char own;
}
@end

@interface Grandchild : Child
@end
