#include "Root.h"

@protocol Inner
@end

@protocol Shared <Inner>
- (void)take:(Root *)object;
@property int size;
@optional
+ (int)maybe;
@property(class) int level;
@end
