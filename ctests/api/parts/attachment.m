// The category numbered N: of Top if that is even, of Middle if it is odd.
#include "model.h"

#if N % 2
#define CLASS Middle
#else
#define CLASS Top
#endif
#define PASTE(a, b) a##b
#define NAME(n) PASTE(Attachment, n)

@interface CLASS (NAME(N))
@end

@implementation CLASS (NAME(N))
- (long)m0 { return 200 + N; }
- (long)m2 { return 300 + N; }
+ (long)m1 { return 400 + N; }
@end
