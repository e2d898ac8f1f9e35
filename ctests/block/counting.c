// Threads share a heap block's count, also where it outgrows the flags word. So do a __block variable's holders.
//@ needs: blocks
//@ concurrent
#include <Block.h>
#include <Block_private.h>
#include <pthread.h>

#include "check.h"

static int (^shared)(void);
static int deaths;

static void countDeath(const void *block) {
    CHECK(_Block_isDeallocating(block) && !_Block_tryRetain(block));
    deaths++;
}

static void *churn(void *unused) {
    for (long round = test_rounds(20000); round; round--) {
        for (int index = 0; index < 3; index++) CHECK(Block_copy(shared) == shared);
        for (int index = 0; index < 3; index++) Block_release(shared);
    }
    return NULL;
}

static void checkShared(int holders, int captured) {
    deaths = 0;
    shared = Block_copy(^{ return captured; });
    for (int index = 1; index < holders; index++) CHECK(Block_copy(shared) == shared);
    pthread_t threads[3];
    for (int index = 0; index < 3; index++) CHECK_EQ(pthread_create(&threads[index], NULL, churn, NULL), 0);
    for (int index = 0; index < 3; index++) CHECK_EQ(pthread_join(threads[index], NULL), 0);
    for (int index = 1; index < holders; index++) Block_release(shared);
    CHECK_EQ(((struct Block_layout *)shared)->flags & BLOCK_REFCOUNT_MASK, 2);
    CHECK_EQ(deaths, 0);
    Block_release(shared);
    CHECK_EQ(deaths, 1);
}

struct variable {
    void *isa;
    struct variable *current;
    int flags, size;
    void (*copy)(void *, void *), (*dispose)(void *);
};

static void copyVariable(void *copy, void *original) {}
static void disposeOfVariable(void *variable) { deaths++; }

static void checkVariable(int holders) {
    deaths = 0;
    struct variable *held, stack = {NULL, &stack, BLOCK_HAS_COPY_DISPOSE, sizeof stack, copyVariable, disposeOfVariable};
    for (int index = 0; index < holders; index++) _Block_object_assign(&held, &stack, BLOCK_FIELD_IS_BYREF);
    for (int index = 0; index < holders; index++) _Block_object_dispose(held, BLOCK_FIELD_IS_BYREF);
    CHECK_EQ(deaths, 0);
    _Block_object_dispose(&stack, BLOCK_FIELD_IS_BYREF);
    CHECK_EQ(deaths, 1);
}

int main(int count, char **arguments) {
    _Block_use_RR2(&(Block_callbacks_RR){sizeof(Block_callbacks_RR), NULL, NULL, countDeath});
    checkShared(1, count);
    checkShared(BLOCK_REFCOUNT_MASK / 2 - 1, count);
    checkShared(70000, count);
    checkVariable(70000);
    return 0;
}
