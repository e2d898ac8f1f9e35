#include "subject.h"

@implementation Subject
- (long)version { return 0; }
+ (long)version { return 0; }
@end
