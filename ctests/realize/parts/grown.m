// The superclass as it is at run time: larger than its subclasses were told.
#include "Root.h"

@interface Grown : Root {
    char bytes[43];
}
@end

@implementation Grown

- (void)fill {
    memset(bytes, 0x5a, sizeof bytes);
}

- (BOOL)isIntact {
    for (size_t i = 0; i < sizeof bytes; i++)
        if (bytes[i] != 0x5a) return NO;
    return YES;
}

@end
