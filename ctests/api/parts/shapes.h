#include "Root.h"

@protocol Named
- (const char *)name;
@end

@protocol Shape <Named>
- (double)area;
+ (int)corners;
@optional
- (void)draw;
@end

Protocol *shape_of_library(void);
SEL selector_of_library(void);
