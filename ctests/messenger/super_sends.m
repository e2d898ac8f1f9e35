// A super send starts above the class that holds the method, from instance, class and category methods alike.
#include "Root.h"

@interface Top : Root
@end

@implementation Top
+ (long)depth { return self == objc_getClass("Bottom") ? 1 : -100; }
- (long)depth { return [self class] == objc_getClass("Bottom") ? 1 : -100; }
@end

@interface Middle : Top
@end

@implementation Middle
@end

@interface Middle (Extra)
@end

@implementation Middle (Extra)
+ (long)depth { return [super depth] + 1; }
- (long)depth { return [super depth] + 1; }
@end

@interface Bottom : Middle
@end

@implementation Bottom
+ (long)depth { return [super depth] + 1; }
- (long)depth { return [super depth] + 1; }
@end

int main(void) {
    for (int pass = 0; pass < 2; pass++) {
        CHECK_EQ([Bottom depth], 3);
        CHECK_EQ([[Bottom new] depth], 3);
    }
    return 0;
}
