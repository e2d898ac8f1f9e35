#include <objc/NSObject.h>
#include <objc/runtime.h>
#include <stdio.h>

@protocol Named
- (const char *)name;
@end

@interface Shape : NSObject <Named>
- (int)sides;
- (int)corners;
@end
