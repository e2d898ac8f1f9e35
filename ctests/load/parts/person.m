// The class CLASS, or its category CATEGORY, with a +load.
#include "people.h"

#ifdef CATEGORY
@interface CLASS (CATEGORY)
@end

@implementation CLASS (CATEGORY)
+ (void)load { loaded(NAME(CLASS(CATEGORY))); }
@end
#else
@implementation CLASS
+ (void)load { loaded(NAME(CLASS)); }
@end
#endif
