#include "Root.h"

@interface Host : Root
+ (long)number;
@end

/* Defined by the test. */
void loaded(Class loader);
