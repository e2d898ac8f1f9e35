// Each thread has its own handlers, while all throw at once.
//@ concurrent
#include <pthread.h>

#include "Errors.h"

static void *run(void *unused) {
    id mine = [Unrelated new];
    long caughtCount = 0, rounds = test_rounds(2000);
    for (long round = 0; round < rounds; round++) {
        @try {
            @try {
                throwObject(mine);
            } @catch (...) {
                @throw;
            }
        } @catch (Unrelated *caught) {
            caughtCount += caught == mine;
        }
    }
    CHECK_EQ(caughtCount, rounds);
    [mine release];
    return NULL;
}

int main(void) {
    pthread_t threads[4];
    for (int index = 0; index < 4; index++) CHECK_EQ(pthread_create(&threads[index], NULL, run, NULL), 0);
    for (int index = 0; index < 4; index++) CHECK_EQ(pthread_join(threads[index], NULL), 0);
    return 0;
}
