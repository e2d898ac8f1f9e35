#include "Root.h"

@interface Root (Guest)
@end

@implementation Root (Guest)
+ (long)number { return 8; }
@end
