#include "shape.h"

@interface Square : Shape
@end

@implementation Square
+ (void)load { printf("Square %ld\n", [[self new] sides]); }
- (id)init {
    if ((self = [super init])) sides = 4;
    return self;
}
@end

@implementation Shape (Corners)
- (long)corners { return [self sides]; }
@end

int main(void) {
    printf("%ld corners\n", [[Square new] corners]);
}
