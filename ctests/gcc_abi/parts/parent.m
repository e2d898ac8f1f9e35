#include "family.h"

@implementation Parent
+ (void)load { puts("Parent"); }
+ (const char *)origin { return "Parent"; }
@end
