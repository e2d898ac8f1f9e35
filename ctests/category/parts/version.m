// The category numbered N.
#include "subject.h"

@protocol NUMBERED(Protocol, N)
@end

@interface Subject (NUMBERED(Version, N)) <NUMBERED(Protocol, N)>
@property long NUMBERED(property, N);
#ifdef __clang__
@property(class) long NUMBERED(classProperty, N);
#endif
@end

@implementation Subject (NUMBERED(Version, N))
@dynamic NUMBERED(property, N);
#ifdef __clang__
@dynamic (class) NUMBERED(classProperty, N);
#endif
- (long)version { return N; }
+ (long)version { return N; }
@end
