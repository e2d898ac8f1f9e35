// A class that counts for itself is asked before a store and a load, and told after a store.
//> allows
//> referenced
//> retains
//> retains
//> allows
#include "Mortal.h"

static BOOL is_willing = YES;

@interface Choosy : Mortal
@end

@implementation Choosy
- (BOOL)allowsWeakReference { puts("allows"); return is_willing; }
- (BOOL)retainWeakReference { puts("retains"); return is_willing && [self retain]; }
- (void)_setWeaklyReferenced { puts("referenced"); }
@end

int main(void) {
    id object = [Choosy new], weak;
    objc_initWeak(&weak, object);
    CHECK(objc_loadWeakRetained(&weak) == object);
    [object release];
    is_willing = NO;
    CHECK(objc_loadWeakRetained(&weak) == nil);
    CHECK(objc_storeWeakOrNil(&weak, object) == nil);
    [object release];
    CHECK_EQ(deaths, 1);
    return 0;
}
