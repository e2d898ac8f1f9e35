// An atomic C++ property's copies exclude each other, may use the property again, and may throw.
//@ abis: apple gnustep gnustep1
//@ concurrent
#include <pthread.h>
#include <sched.h>

#include "Root.h"

static void (*during_copy)(void);

struct Pair {
    long first = 0, second = 0;
    Pair() {}
    Pair(const Pair &other) { *this = other; }
    Pair &operator=(const Pair &other) {
        first = other.first;
        if (during_copy) during_copy();
        second = other.second;
        return *this;
    }
};

@interface Owner : Root
@property Pair pair;
@end

@implementation Owner
@end

static Owner *owner;

static void *write_and_read(void *) {
    for (long round = test_rounds(500); round > 0; round--) {
        Pair pair;
        pair.first = pair.second = round;
        owner.pair = pair;
        Pair seen = owner.pair;
        CHECK_EQ(seen.first, seen.second);
    }
    return nullptr;
}

int main() {
    owner = [Owner new];
    during_copy = [] {
        during_copy = nullptr;
        CHECK_EQ(owner.pair.first, 0);
        throw 1;
    };
    try {
        Pair unused = owner.pair;
        FAIL("the copy gave %ld", unused.first);
    } catch (int) {
    }

    during_copy = [] { sched_yield(); };
    pthread_t other;
    CHECK_EQ(pthread_create(&other, nullptr, write_and_read, nullptr), 0);
    write_and_read(nullptr);
    pthread_join(other, nullptr);
    [owner release];
    return 0;
}
