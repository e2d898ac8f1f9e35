#include <objc/runtime.h>

__attribute__((objc_root_class))
@interface Plugged {
    Class isa;
}
@end
@implementation Plugged
@end

Class class_of(id object) { return *(Class *)object; }
