#include "Root.h"

__attribute__((constructor(102))) static void construct(void) { puts("constructor of " WHERE); }

@interface CLASS : Root
@end

@implementation CLASS
+ (void)load { puts("load of " WHERE); }
@end
