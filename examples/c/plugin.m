// What the harness opens.
#include <objc/NSObject.h>
#include <stdio.h>

@interface Doubler : NSObject
@end

@implementation Doubler
+ (void)load { puts("Doubler loads"); }
- (int)twice:(int)number { return 2 * number; }
- (void)dealloc { puts("Doubler dies"); }
@end
