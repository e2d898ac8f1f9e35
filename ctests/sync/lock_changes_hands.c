// A thread that has had the runtime's locks to itself for long is still excluded when another thread turns up.
//@ concurrent
//@ run:
//@ run:
//@ env: OBJC_DISABLE_BIASED_LOCKS=YES
#include <objc/objc-abi.h>
#include <pthread.h>
#include <sched.h>

#include "check.h"

enum { ROUNDS = 32, WORDS = 64, LONG_RUN = 3000 };

// Of an odd size, so that the rounds use different locks.
static struct {
    long words[WORDS], padding[3];
} shared[ROUNDS];

static int round_with_a_long_run = -1, round_visited = -1;

static void write_and_read(int round, long value) {
    long words[WORDS];
    for (int i = 0; i < WORDS; i++) words[i] = value;
    objc_setPropertyStruct(shared[round].words, words, sizeof words, YES, NO);
    objc_getPropertyStruct(words, shared[round].words, sizeof words, YES, NO);
    for (int i = 1; i < WORDS; i++) CHECK_EQ(words[i], words[0]);
}

static void *visit(void *unused) {
    for (int round = 0; round < ROUNDS; round++) {
        while (__atomic_load_n(&round_with_a_long_run, __ATOMIC_ACQUIRE) < round) sched_yield();
        for (int i = 0; i < 200; i++) write_and_read(round, -i);
        __atomic_store_n(&round_visited, round, __ATOMIC_RELEASE);
    }
    return NULL;
}

int main(void) {
    pthread_t visitor;
    CHECK_EQ(pthread_create(&visitor, NULL, visit, NULL), 0);
    for (int round = 0; round < ROUNDS; round++) {
        for (long i = 0; __atomic_load_n(&round_visited, __ATOMIC_ACQUIRE) < round; i++) {
            write_and_read(round, i);
            if (i == LONG_RUN) __atomic_store_n(&round_with_a_long_run, round, __ATOMIC_RELEASE);
            if (i > 2 * LONG_RUN) sched_yield();
        }
    }
    pthread_join(visitor, NULL);
    return 0;
}
