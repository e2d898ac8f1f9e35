// Changing a collection inside for-in calls the handler, and is fatal without one.
//@ needs: clang
//> handled
//@[mac] exit: 1
//@[mac] stderr: was mutated while being enumerated
//@[-mac] abort: mutation detected during 'for\(\.\.\. in \.\.\.\)'
#include "Root.h"

struct State {
    unsigned long state;
    id *items;
    unsigned long *mutations;
    unsigned long extra[5];
};

@interface Pair : Root {
@public
    unsigned long changes;
}
@end

@implementation Pair
- (unsigned long)countByEnumeratingWithState:(struct State *)state objects:(id *)buffer count:(unsigned long)room {
    state->items = buffer;
    state->mutations = &changes;
    buffer[0] = buffer[1] = self;
    return state->state++ ? 0 : 2;
}
@end

static Pair *pair;

static void handle(id collection) {
    CHECK(collection == pair);
    puts("handled");
}

int main(void) {
    pair = [Pair new];
    objc_setEnumerationMutationHandler(handle);
    for (Pair *item in pair) item->changes++;
    objc_setEnumerationMutationHandler(NULL);
    for (Pair *item in pair) item->changes++;
    return 0;
}
