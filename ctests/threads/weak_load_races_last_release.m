// A weak load gives a live object or nil, never one that is being freed.
//@ concurrent
#include "parts/race.h"

static id weak, held;

// The release comes while the variable still points to the old value.
static void replace(Value *value, long round) {
    [held release];
    held = value;
    objc_storeWeak(&weak, value);
}

static Value *read_value(void) {
    return objc_loadWeak(&weak);
}

int main(void) {
    race();
    return 0;
}
