// A flag in a class's ro makes associating with its instances, and its subclasses', fatal.
//@ abis: apple
//@ abort: ^objc\[\d+\]: .*Heir.*associat
#include "Root.h"
#include "state.h"

DECLARE_RECORD(Forbidding);

@interface Forbidding : Root
@end

@implementation Forbidding
@end

@interface Heir : Forbidding
@end

@implementation Heir
@end

int main(void) {
    // No attribute sets the flag. It is in the first field of ro, which the class's fifth word points to.
    unsigned *ro_flags = ((unsigned **)record_of_Forbidding)[4];
    *ro_flags |= 1 << 10;
    objc_setAssociatedObject([Heir new], "key", [Root new], OBJC_ASSOCIATION_ASSIGN);
    return 0;
}
