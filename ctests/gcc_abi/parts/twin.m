#include <objc/runtime.h>

__attribute__((objc_root_class))
@interface Twin {
    Class isa;
}
@end
@implementation Twin
@end
