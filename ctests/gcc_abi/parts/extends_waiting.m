#include <stdio.h>

__attribute__((objc_root_class))
@interface Waiting
+ (int)inherited;
@end

@implementation Waiting (Extension)
+ (void)load { printf("inherited %d\n", [self inherited]); }
@end
