// GNU code may store an isa itself. The object keeps its count, though the new class has never made an instance.
//@ abis: gnustep gnustep1
#include "Root.h"

static int deaths;

@interface Unused : Root
@end

@implementation Unused
- (void)dealloc {
    deaths++;
    [super dealloc];
}
@end

int main(void) {
    id object = [[Root new] retain];
    Class unused = [Unused class];
    memcpy((void *)object, &unused, sizeof unused);
    [object release];
    CHECK_EQ(deaths, 0);
    [object release];
    CHECK_EQ(deaths, 1);
    return 0;
}
