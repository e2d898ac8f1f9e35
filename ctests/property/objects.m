// Setters retain or copy, and an atomic getter's result outlives the next set.
#include "Mortal.h"

@interface Copyable : Mortal
@end

@implementation Copyable
- (id)copyWithZone:(void *)zone { return [Mortal new]; }
@end

@interface Owner : Root {
    id kept, quick, copied, quickCopy;
}
@property(retain) id kept;
@property(retain, nonatomic) id quick;
@property(copy) id copied;
@property(copy, nonatomic) id quickCopy;
@end

@implementation Owner
@synthesize kept, quick, copied, quickCopy;
@end

int main(void) {
    Owner *owner = [Owner new];
    id value = [Copyable new];
    void *pool = objc_autoreleasePoolPush();
    [owner setKept:value];
    [owner setQuick:value];
    [owner setQuick:value];
    [owner setCopied:value];
    [owner setQuickCopy:value];
    CHECK_EQ([value retainCount], 3);
    CHECK([owner quick] == value);
    CHECK([[owner quickCopy] class] == [Mortal class]);
    [owner setQuickCopy:nil];
    CHECK_EQ(deaths, 1);

    CHECK([owner kept] == value);
    CHECK([[owner copied] class] == [Mortal class]);
    [value release];
    [owner setKept:nil];
    [owner setQuick:nil];
    [owner setCopied:nil];
    CHECK_EQ(deaths, 1);
    objc_autoreleasePoolPop(pool);
    CHECK_EQ(deaths, 3);
    [owner release];
    return 0;
}
