// 100,000 weak references to one object.
//@ costly
//@ levels: 2
#include <objc/objc-internal.h>

#include "Root.h"
#include "cost.h"

static void refer(long count) {
    id object = [Root new], *references = malloc(count * sizeof(id));
    for (long i = 0; i < count; i++) CHECK(objc_initWeak(&references[i], object) == object);
    for (long i = 0; i < count; i += 4) objc_storeWeak(&references[i], nil);
    [object release];
    for (long i = 0; i < count; i++) CHECK(objc_loadWeakRetained(&references[i]) == nil);
}

int main(void) {
    [[Root new] release];
    check_linear(refer, 100000);
    return 0;
}
