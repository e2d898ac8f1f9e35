// After _class_setCustomDeallocInitiation the last release leaves -dealloc to the class, in subclasses too.
// Foundation's NSObject keeps its own count.
//@ abis: apple gnustep gnustep1 -mac
#include "Mortal.h"

static id postponed;

@interface Patient : Mortal
@end

@implementation Patient
- (void)_objc_initiateDealloc { postponed = self; }
@end

@interface Early : Patient
@end

@implementation Early
@end

@interface Late : Patient
@end

@implementation Late
@end

static void check_postponed(id object) {
    int before = deaths;
    [object release];
    CHECK(postponed == object);
    CHECK_EQ(deaths, before);
    [postponed dealloc];
}

int main(void) {
    [[Early new] release];
    CHECK_EQ(deaths, 1);
    _class_setCustomDeallocInitiation([Patient class]);
    check_postponed([Early new]);
    check_postponed([Late new]);
    return 0;
}
