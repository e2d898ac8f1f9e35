#include <objc/NSObject.h>

@interface Guarded : NSObject
- (long)answer;
@end

@interface GuardedChild : Guarded
@end

void *guarded_block(void);
void unpadded(void);
