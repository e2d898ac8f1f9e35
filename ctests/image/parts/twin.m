#include "Root.h"

@interface Twin : Root
@end

@implementation Twin
+ (long)number { return NUMBER; }
@end

Class COPY(void) { return [Twin class]; }
