#include "Root.h"

@interface Guest : Root
@end

@implementation Guest
+ (void)load { puts("+[Guest load]"); }
@end
