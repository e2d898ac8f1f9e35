// Weak variables follow stores, copies and moves, and turn nil when their object dies.
//@ run:
//@ run:
//@ env: OBJC_DISABLE_NONPOINTER_ISA=YES
#include "Mortal.h"

int main(void) {
    id first = [Mortal new], second = [Mortal new];
    id stays, changes, copied, source, moved, destroyed;
    CHECK(objc_initWeak(&stays, first) == first);
    objc_initWeak(&changes, first);
    CHECK(objc_storeWeak(&changes, second) == second);
    objc_copyWeak(&copied, &stays);
    objc_initWeak(&source, first);
    objc_moveWeak(&moved, &source);
    CHECK(source == nil && moved == first && copied == first);
    objc_initWeak(&destroyed, first);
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
    CHECK(stays == nil && copied == nil && moved == nil);
    CHECK(changes == second);
    CHECK(destroyed == first);
    [second release];
    CHECK(objc_loadWeakRetained(&changes) == nil);

    objc_initWeak(&stays, (id)[Mortal class]);
    CHECK(objc_loadWeakRetained(&stays) == (id)[Mortal class]);
    objc_destroyWeak(&stays);
    return 0;
}
