#include "Root.h"

#if TEST_ABI_APPLE
#define TEST_ROOT_NAME "NSObject"
#else
#define TEST_ROOT_NAME "Root"
#endif

@interface Top : Root
@end

@interface Middle : Top
@end
