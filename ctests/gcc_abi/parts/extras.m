#include "family.h"

@implementation Parent (Extras)
+ (int)extra { return 1; }
@end
