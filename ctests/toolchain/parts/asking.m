#include "Root.h"

@interface Asking : Root
@end

@implementation Asking
+ (void)load { printf("found %s\n", class_getName(objc_getClass("Later"))); }
@end
