#include "base.h"

@interface Derived : Base
@end

@implementation Derived
+ (void)load {
    CHECK_EQ(base_loads, 1);
    plugin_loads++;
}
@end

@interface Base (Plugin)
@end

@implementation Base (Plugin)
+ (void)load {
    CHECK_EQ(base_loads, 1);
    plugin_loads++;
}
@end
