#include <objc/NSObject.h>
#include <objc/runtime.h>

int printf(const char *, ...);

@protocol Named
- (const char *)name;
@end

@interface Shape : NSObject <Named>
- (int)sides;
- (int)corners;
@end
