// Code for the GNU runtimes may move, copy or drop a weak variable without telling the runtime.
//@ abis: -apple
#include <objc/objc-arc.h>

#include "Mortal.h"

static id load(id *variable) {
    id object = objc_loadWeakRetained(variable);
    [object release];
    return object;
}

int main(void) {
    id object = [Mortal new], *old = calloc(1, sizeof(id));
    objc_storeWeak(old, object);
    id moved = *old, copied = *old, stale = *old;
    *old = object;
    CHECK(load(&moved) == object && load(&copied) == object);
    objc_destroyWeak(&copied);
    CHECK(load(&moved) == object);

    [object release];
    CHECK(deaths == 1 && load(&moved) == nil && moved == nil);
    /* The place that it left is the program's again. */
    CHECK(*old == object);
    free(old);

    /* The next object may have the same address. */
    id next = [Mortal new], variable = nil;
    objc_storeWeak(&variable, next);
    CHECK(load(&stale) == nil && load(&variable) == next);
        [next release];

    /* What never dies is stored as it is, as on libobjc2. */
    objc_storeWeak(&variable, [Mortal class]);
    moved = variable;
    CHECK(moved == [Mortal class] && objc_loadWeakRetained(&moved) == [Mortal class]);
    objc_destroyWeak(&moved);

    return 0;
}
