// Threads share a heap block's count, and one with more references than fit stays alive.
//@ needs: blocks
//@ concurrent
#include <Block.h>
#include <Block_private.h>
#include <pthread.h>

#include "check.h"

static int (^shared)(void), (^popular)(void);
static int deaths;

static void countDeath(const void *block) {
    CHECK(_Block_isDeallocating(block) && !_Block_tryRetain(block));
    deaths++;
}

static void *churn(void *unused) {
    for (long round = test_rounds(100000); round; round--) Block_release(Block_copy(shared));
    return NULL;
}

int main(int count, char **arguments) {
    _Block_use_RR2(&(Block_callbacks_RR){sizeof(Block_callbacks_RR), NULL, NULL, countDeath});
    shared = Block_copy(^{ return count; });
    pthread_t threads[4];
    for (int index = 0; index < 4; index++) CHECK_EQ(pthread_create(&threads[index], NULL, churn, NULL), 0);
    for (int index = 0; index < 4; index++) CHECK_EQ(pthread_join(threads[index], NULL), 0);
    CHECK_EQ(deaths, 0);
    Block_release(shared);
    CHECK_EQ(deaths, 1);

    popular = Block_copy(^{ return count; });
    for (int index = 0; index < 70000; index++) CHECK(Block_copy(popular) == popular);
    for (int index = 0; index < 70000; index++) Block_release(popular);
    CHECK_EQ(deaths, 1);
    CHECK_EQ(popular(), count);
    return 0;
}
