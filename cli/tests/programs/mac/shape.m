#include "shape.h"

@implementation Shape
+ (void)load { puts("Shape"); }
- (long)sides { return *(long *)((char *)self + sizeof(Class)); }
@end
