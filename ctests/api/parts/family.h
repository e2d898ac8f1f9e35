/* A parent with two methods, and a child that inherits them. */
#include "Root.h"
#include "dynamic.h"

@interface Parent : Root
@end

@implementation Parent
- (long)first { return 1; }
- (long)second { return 2; }
+ (long)third { return 3; }
@end

@interface Child : Parent
@end

@implementation Child
@end

static inline long nine(id self, SEL _cmd) { return 9; }
