#include "shapes.h"

@implementation Shape (Naming)
- (const char *)name { return object_getClassName(self); }
@end
