#include "Shared.h"

@interface Adopter : Root <Shared>
@end
@implementation Adopter
@synthesize size;
- (void)take:(Root *)object {}
+ (id)protocol { return @protocol(Shared); }
@end
