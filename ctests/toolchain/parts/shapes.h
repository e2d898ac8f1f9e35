#include "Root.h"

@protocol Measured
- (int)sides;
@end

@interface Shape : Root <Measured> {
    int scale;
}
- (int)perimeter;
@end

@interface Shape (Naming)
- (const char *)name;
@end

/* Uses each kind of metadata that an image holds, some of it reachable only through the runtime. */
void check_shapes(void);
