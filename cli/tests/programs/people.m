/* A shared library for app.m. */
#include "people.h"
#include <unistd.h>

@implementation Person
+ (void)load {}
- (const char *)greet { return "Person"; }
- (const char *)work { return "work"; }
- (const char *)rest { return "rest"; }
@end

@implementation Person (Polite)
- (const char *)greet { return "Person(Polite)"; }
@end

@implementation Hermit
- (const char *)greet { return "Hermit"; }
@end

@implementation Archive
+ (void)initialize { usleep(30000); }
+ (void)open {}
@end
