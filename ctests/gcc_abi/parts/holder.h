#include <objc/runtime.h>

#define DECLARE_HOLDER(Name) \
    OBJC_ROOT_CLASS @interface Name { \
        Class isa; \
    @public \
        long first, second; \
    } \
    +(Name *)make; \
    @end
