// An object of any ABI's class, thrown under any ABI, is caught under any other.
//@ only: linux
//@ library: apple parts/peer.m abi=apple -DPEER=apple
//@ library: gcc_peer parts/peer.m abi=gcc -DPEER=gcc
//@ library: gcc_clang parts/peer.m abi=gcc-clang -DPEER=gccClang
//@ library: gnustep parts/peer.m abi=gnustep -DPEER=gnustep
//@ library: gnustep1 parts/peer.m abi=gnustep1 -DPEER=gnustep1
#include <objc/objc-arc.h>

#include "Errors.h"

typedef id Peer(id object, void (*body)(void), int *finallyCount);
Peer apple, gcc, gccClang, gnustep, gnustep1;

static Peer *const peers[] = {apple, gcc, gccClang, gnustep, gnustep1};
static Peer *thrower;
static id error;

static void throwError(void) { thrower(error, NULL, NULL); }

int main(void) {
    void *pool = objc_autoreleasePoolPush();
    error = [FileError new];
    int finallyCount = 0, caughtCount = 0;
    for (int from = 0; from < 5; from++) {
        thrower = peers[from];
        for (int to = 0; to < 5; to++) CHECK(peers[to](nil, throwError, &finallyCount) == error);
        @try {
            throwError();
        } @catch (Error *caught) {
            caughtCount += caught == error;
        }
    }
    CHECK_EQ(finallyCount, 25);
    CHECK_EQ(caughtCount, 5);
    objc_autoreleasePoolPop(pool);
    CHECK_EQ(deaths, 0);
    [error release];
    CHECK_EQ(deaths, 1);
    return 0;
}
