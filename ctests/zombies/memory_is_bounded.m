// The oldest zombies are freed, and the newest still caught.
//@ abis: apple -mac
//@ env: NSZombieEnabled=YES
//@ no-valgrind: it has an allocator of its own
//@ no-sanitizers: they have an allocator of their own
//@ abort: -\[Large self\]: message sent to deallocated instance
#include "Root.h"
#include "cost.h"

@interface Large : Root {
    char bytes[60000];
}
@end

@implementation Large
@end

int main(void) {
    Large *last = nil;
    for (int round = 0; round < 2500; round++) [(last = [Large new]) release];
    long long used = allocated_bytes();
    CHECK(used > 50 << 20 && used < 70 << 20);
    [last self];
    return 0;
}
