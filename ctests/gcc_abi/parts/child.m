#include "family.h"

@implementation Child
+ (void)load { printf("Child of %s\n", [super origin]); }
@end
