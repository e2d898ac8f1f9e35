#include <objc/runtime.h>

OBJC_ROOT_CLASS
@interface Part {
    Class isa;
}
@end

@implementation Part
+ (const char *)path { return class_getImageName(self); }
@end

const char *path(void) { return [Part path]; }
