// The oldest zombies are freed, and the newest still caught.
//@ abis: apple -mac
//@ only: linux
//@ env: NSZombieEnabled=YES
//@ no-valgrind: it has an allocator of its own
//@ no-sanitizers: they have an allocator of their own
//@ abort: -\[Large self\]: message sent to deallocated instance
#include <malloc.h>

#include "Root.h"

@interface Large : Root {
    char bytes[60000];
}
@end

@implementation Large
@end

int main(void) {
    Large *last = nil;
    for (int round = 0; round < 2500; round++) [(last = [Large new]) release];
    size_t used = mallinfo2().uordblks;
    CHECK(used > 50 << 20 && used < 70 << 20);
    [last self];
    return 0;
}
