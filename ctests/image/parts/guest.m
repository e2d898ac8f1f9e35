#include "Root.h"

@interface Guest : Root
@end

@implementation Guest
+ (long)number { return 7; }
@end
