// What a class's or a category's +load autoreleases is released before main.
//@ env: OBJC_DEBUG_MISSING_POOLS=YES
#include "Root.h"

static int deaths;

@interface Loader : Root
@end

@implementation Loader
+ (void)load {
    [[self new] autorelease];
    CHECK_EQ(deaths, 0);
}
- (void)dealloc {
    deaths++;
    [super dealloc];
}
@end

@interface Loader (Extra)
@end

@implementation Loader (Extra)
+ (void)load { [[self new] autorelease]; }
@end

int main(void) {
    CHECK_EQ(deaths, 2);
    return 0;
}
