// A weak reference to a deallocating object is never formed: that is fatal with the runtime's own NSObject, and nil otherwise.
//@[apple,-mac] abort: Cannot form weak reference to instance \(0x[0-9a-f]+\) of class Dying\.
//> the OrNil forms store nil
#include "Mortal.h"

static id earlier, later;

@interface Dying : Mortal
@end

@implementation Dying
- (void)dealloc {
    CHECK(objc_loadWeakRetained(&earlier) == nil);
    CHECK(objc_initWeakOrNil(&later, self) == nil && later == nil);
    CHECK(objc_storeWeakOrNil(&earlier, self) == nil && earlier == nil);
    puts("the OrNil forms store nil");
    CHECK(objc_storeWeak(&later, self) == nil && later == nil);
    [super dealloc];
}
@end

int main(void) {
    id object = [Dying new];
    objc_initWeak(&earlier, object);
    [object release];
    CHECK_EQ(deaths, 1);
    return 0;
}
