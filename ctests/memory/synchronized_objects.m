// Memory stays flat over two million short-lived objects that are each locked once, at ever new addresses.
//@ levels: 2
#include <sys/mman.h>

#include "Root.h"
#include "cost.h"

enum { ROUNDS = 2000000, SPACING = 16 };

static char *space;
static long entered;

// malloc would hand out one address again and again, which would hide a lock left behind for each.
static void lock_once(long round) {
    Class *object = (Class *)(space + round * SPACING);
    *object = [Root class];
    @synchronized ((id)object) {
        entered++;
    }
    if (round % 16 == 0) {
        id allocated = [Root new];
        @synchronized (allocated) {
            entered++;
        }
        [allocated release];
    }
}

int main(void) {
    space = mmap(NULL, 2L * ROUNDS * SPACING, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(space != MAP_FAILED);
    check_flat(lock_once, ROUNDS, 16384);
    CHECK(entered > test_rounds(ROUNDS));
    return 0;
}
