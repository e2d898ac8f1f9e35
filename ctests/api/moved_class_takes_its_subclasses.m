// A class that moves under another root takes along the subclasses that nothing has used yet.
#include "Root.h"

__attribute__((objc_root_class))
@interface OtherRoot { Class isa; }
@end

@implementation OtherRoot
@end

@interface Moved : Root
@end

@implementation Moved
@end

@interface Unused : Moved
@end

@implementation Unused
@end

int main(void) {
    Class other = objc_getClass("OtherRoot");
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    class_setSuperclass(objc_getClass("Moved"), other);
    CHECK(object_getClass((id)objc_getMetaClass("Unused")) == object_getClass((id)other));
    return 0;
}
