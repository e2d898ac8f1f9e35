/* The superclass as its subclasses know it: with no ivars. */
#include "Root.h"

@interface Grown : Root
- (void)fill;
- (BOOL)isIntact;
@end
