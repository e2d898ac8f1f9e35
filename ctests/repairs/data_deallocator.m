// Data with a deallocator has its bytes, and gives them to the block in the end.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=data_deallocator
#include "Claim.h"

static char text[] = "bytes";
static BOOL wereGivenBack;

static NSData *newData(void) {
    return [[NSData alloc] initWithBytesNoCopy:text length:5 deallocator:^(void *bytes, NSUInteger length) {
        wereGivenBack = bytes == text && length == 5;
    }];
}

int main(void) {
    CLAIM("it has them", {
        NSData *data = newData();
        return data.bytes == text && data.length == 5;
    });
    CLAIM("the block gets them", {
        [newData() release];
        return wereGivenBack;
    });
}
