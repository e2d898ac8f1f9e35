#include "Root.h"

@interface Person : Root {
    int age;
}
- (const char *)greet;
- (const char *)work;
- (const char *)rest;
@end

/* Nothing ever touches this class. */
@interface Hermit : Root
- (const char *)greet;
@end

/* Its +initialize takes 30 ms. */
@interface Archive : Root
+ (void)open;
@end
