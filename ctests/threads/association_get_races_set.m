// An atomic association get never gives a freed object.
//@ concurrent
#include "parts/race.h"

static id owner;

static void replace(Value *value, long round) {
    if (round % 7 == 6) objc_removeAssociatedObjects(owner);
    objc_setAssociatedObject(owner, &owner, value, round % 2 ? OBJC_ASSOCIATION_COPY : OBJC_ASSOCIATION_RETAIN);
    [value release];
}

static Value *read_value(void) {
    return objc_getAssociatedObject(owner, &owner);
}

int main(void) {
    owner = [Root new];
    race();
    return 0;
}
