#include "Root.h"

/* Its ivars are private to its library, so subclasses are compiled for a smaller class. */
@interface Base : Root
- (void)fill;
- (BOOL)isFilled;
@end
