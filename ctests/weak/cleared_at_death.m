// Weak variables follow stores, copies and moves, and turn nil when their object dies.
#include "Mortal.h"

/* With the runtime's own NSObject a variable holds its object's address, as in objc4. */
static id peek(id *variable) {
#if TEST_ABI_APPLE && !TEST_ABI_MAC
    return *variable;
#else
    id object = objc_loadWeakRetained(variable);
    [object release];
    return object;
#endif
}

int main(void) {
    id first = [Mortal new], second = [Mortal new];
    id stays, changes, copied, source, moved, destroyed;
    CHECK(objc_initWeak(&stays, first) == first);
    objc_initWeak(&changes, first);
    CHECK(objc_storeWeak(&changes, second) == second);
    objc_copyWeak(&copied, &stays);
    objc_initWeak(&source, first);
    objc_moveWeak(&moved, &source);
    CHECK(peek(&source) == nil && peek(&moved) == first && peek(&copied) == first);
    objc_initWeak(&destroyed, first);
    id left = destroyed;
    objc_destroyWeak(&destroyed);

    CHECK(objc_loadWeakRetained(&copied) == first);
    CHECK_EQ([first retainCount], 2);
    [first release];
    void *pool = objc_autoreleasePoolPush();
    CHECK(objc_loadWeak(&moved) == first);
    [first release];
    CHECK_EQ(deaths, 0);
    objc_autoreleasePoolPop(pool);

    CHECK_EQ(deaths, 1);
    CHECK(peek(&stays) == nil && peek(&copied) == nil && peek(&moved) == nil);
    CHECK(peek(&changes) == second);
    CHECK(destroyed == left);
    [second release];
    CHECK(objc_loadWeakRetained(&changes) == nil);

    objc_initWeak(&stays, (id)[Mortal class]);
    CHECK(objc_loadWeakRetained(&stays) == (id)[Mortal class]);
    objc_destroyWeak(&stays);
    return 0;
}
