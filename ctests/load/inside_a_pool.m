// What a class's or a category's +load autoreleases lives through the image's other +load methods, and dies before main.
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
+ (void)load {
    [[self new] autorelease];
    CHECK_EQ(deaths, 0);
}
@end

int main(void) {
    CHECK_EQ(deaths, 2);
    return 0;
}
