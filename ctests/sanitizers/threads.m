// ThreadSanitizer finds no race where the API promises an order, and still finds a real one between threads that only
// share the runtime's locks.
// Foundation's own locks order the threads, which hides that race.
//@ abis: apple gnustep -mac
//@ only: linux native x86_64
//@ compilers: clang-19
//@ levels: 0
//@ flags: -fsanitize=thread
//@ link-flags: -fsanitize=thread
//@ no-valgrind: it has a sanitizer
//@ no-sanitizers: it has one of its own
//@ run: ordered
//@ run: racing
//@ stderr: ThreadSanitizer: data race
//@ exit: 66
#include <objc/objc-arc.h>

#include "Root.h"
#include "threads.h"

static long counter, setting;
static char key;

@interface Box : Root {
  @public
    volatile int value;
}
@property(retain) Box *next;
@end
@implementation Box
- (void)dealloc {
    value = 0;
    [_next release];
    [super dealloc];
}
@end

@interface Configured : Root
@end
@implementation Configured
+ (void)initialize { setting = 5; }
+ (long)setting { return setting; }
@end

static Box *hub, *shared;
static id weak;
/* Puts the threads in an order that the sanitizer does not count as one. */
static int turn;

static Box *filled(void) {
    Box *box = [Box new];
    box->value = 7;
    return box;
}

static void take_turn(long index) { AWAIT(__atomic_load_n(&turn, __ATOMIC_RELAXED) % 2 == index); }
static void end_turn(void) { __atomic_fetch_add(&turn, 1, __ATOMIC_RELAXED); }

static void own_tables(long index) {
    id owners[200];
    for (int i = 0; i < 200; i++) objc_setAssociatedObject(owners[i] = [Root new], &key, (id)8, OBJC_ASSOCIATION_ASSIGN);
    for (int i = 0; i < 200; i++) [owners[i] release];
}
static void synchronized(long index) {
    @synchronized(hub) { counter++; }
}
static void initialized(long index) { CHECK_EQ([Configured setting] + [Configured setting], 10); }
static void property(long index) {
    if (index == 0) hub.next = [filled() autorelease];
    else CHECK_EQ(hub.next->value, 7);
}
static void association(long index) {
    if (index == 0) objc_setAssociatedObject(hub, &key, [filled() autorelease], OBJC_ASSOCIATION_RETAIN);
    else CHECK_EQ(((Box *)objc_getAssociatedObject(hub, &key))->value, 7);
}
static void weakly(long index) {
    if (index == 0) objc_storeWeak(&weak, filled());
    else CHECK_EQ(((Box *)objc_loadWeak(&weak))->value, 7);
}
static void last_release(long index) {
    CHECK_EQ(shared->value, 7);
    [shared release];
}
static void racing(long index) {
    own_tables(index);
    counter++;
    own_tables(index);
}

static Job step;

static void in_turn(long index) {
    take_turn(index);
    @autoreleasepool {
        step(index);
    }
    end_turn();
}

int main(int argc, char **argv) {
    hub = [Box new];
    shared = [filled() retain];
    Job ordered[] = {own_tables, synchronized, initialized, property, association, weakly, last_release, NULL};
    for (Job *job = strcmp(argv[1], "racing") ? ordered : (Job[]){racing, NULL}; (step = *job); job++) in_parallel(2, in_turn);
    return 0;
}
