// With NSZombieEnabled, using a freed object names the class, the selector and three places.
//@ abis: -mac
//@ env: NSZombieEnabled=YES
//@ no-valgrind: the program aborts with zombies in memory
//@ run: message
//@ abort: -\[Victim bounds\]: message sent to deallocated instance 0x
//@ stderr: Sent at:
//@ stderr: \+\[Steps use:\]
//@ stderr: Last released at:
//@ stderr: \+\[Steps drop:\]
//@ stderr: Allocated at:
//@ stderr: \+\[Steps make\]
//@ run: release
//@ abort: -\[Victim release\]: message sent to deallocated instance
//@ run: dispose
//@ abort: deallocated instance 0x\w+ of Victim was freed again
#include "Root.h"

typedef struct {
    long sides[4];
} Bounds;

// Keeps calls from being the last act of a method, which would leave no frame.
static volatile int calls;

@interface Victim : Root
@end

@implementation Victim
- (Bounds)bounds { return (Bounds){{1, 2, 3, 4}}; }
@end

@interface Steps : Root
@end

@implementation Steps
+ (Victim *)make {
    Victim *victim = [Victim new];
    calls++;
    return victim;
}
+ (void)drop:(Victim *)victim {
    [victim release];
    calls++;
}
+ (void)use:(Victim *)victim { calls += [victim bounds].sides[0]; }
@end

int main(int count, char **words) {
    Victim *victim = [Steps make];
    [Steps use:victim];
    [Steps drop:victim];
    // Without zombies, this one would take its place.
    [Steps make];
    if (strcmp(words[1], "message") == 0) [Steps use:victim];
    if (strcmp(words[1], "release") == 0) [Steps drop:victim];
    if (strcmp(words[1], "dispose") == 0) object_dispose(victim);
    return 0;
}
