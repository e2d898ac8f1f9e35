// Key-value coding reads a weak ivar that has no getter.
//@ needs: arc foundation
#include "Mortal.h"

@interface Holder : NSObject {
  @public
    __weak id _friend;
}
@end
@implementation Holder
@end

int main(void) {
    Holder *holder = [Holder new];
    @autoreleasepool {
        __attribute__((objc_precise_lifetime)) Mortal *mortal = [Mortal new];
        holder->_friend = mortal;
        CHECK([holder valueForKey:@"friend"] == mortal);
    }
    @autoreleasepool {
        CHECK(deaths == 1 && [holder valueForKey:@"friend"] == nil);
    }
    return 0;
}
