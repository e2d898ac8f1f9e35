/* A class that counts its dead. */
#include <Block.h>

#include "Root.h"

static volatile int deaths;

@interface Tracked : Root
@end

@implementation Tracked
- (void)dealloc {
    deaths++;
#if !__has_feature(objc_arc)
    [super dealloc];
#endif
}
@end
