#include "family.h"

@implementation Grandchild
+ (void)load { puts("Grandchild"); }
@end
