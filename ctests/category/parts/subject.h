#include "Root.h"

@interface Subject : Root
@end

@interface Root (Versions)
- (long)version;
+ (long)version;
@end

#define PASTE(a, b) a##b
#define NUMBERED(name, number) PASTE(name, number)
