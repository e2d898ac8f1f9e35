#include "holder.h"

DECLARE_HOLDER(HOLDER)

@implementation HOLDER
+ (HOLDER *)make {
    HOLDER *holder = (id)class_createInstance(self, 0);
    holder->first = 1;
    holder->second = 2;
    return holder;
}

- (id)retain { return self; }
- (void)release {}
@end
