// The plugin numbered N: a class and a category, each with a +load that uses the runtime.
#include "host.h"

#define PASTE(a, b) a##b
#define NUMBERED(name, n) PASTE(name, n)

@interface NUMBERED(Visitor, N) : Host
@end

@implementation NUMBERED(Visitor, N)
+ (void)load { loaded(self); }
+ (long)number { return N; }
@end

@interface Host (NUMBERED(Visitor, N))
@end

@implementation Host (NUMBERED(Visitor, N))
+ (void)load { loaded(self); }
+ (long)NUMBERED(visitor, N) { return N; }
@end
