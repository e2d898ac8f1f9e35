#include "Root.h"

@interface Grown : Root {
    char unannounced[41];
}
@end

@implementation Grown
- (void)fill { memset(unannounced, 0xff, sizeof unannounced); }
@end
