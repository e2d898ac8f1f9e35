// An unrecognized selector is reported in the Mac's words.
//@ abis: mac
//@ needs: arc blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=unrecognized_selector
#include "Claim.h"

static BOOL says(id receiver, NSString *words) {
    @try {
        [receiver doesNotRecognizeSelector:@selector(fly:)];
    } @catch (NSException *exception) {
        return [[exception reason] hasPrefix:words];
    }
    return NO;
}

int main(void) {
    CLAIM("an instance", { return says([NSObject new], @"-[NSObject fly:]: unrecognized selector sent to instance 0x"); });
    CLAIM("a class", { return says([NSObject class], @"+[NSObject fly:]: unrecognized selector sent to class 0x"); });
}
