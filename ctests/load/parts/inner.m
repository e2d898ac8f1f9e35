// The class CLASS and a category of it, for a +load to open.
#include "people.h"

@interface CLASS : Root
@end

@implementation CLASS
+ (void)load { puts(NAME(CLASS)); }
@end

@interface CLASS (Extra)
@end

@implementation CLASS (Extra)
+ (void)load { puts(NAME(CLASS(Extra))); }
@end
