// pthread_exit and cancellation run clean-ups and @finally, pass @catch (id) by, and end any running handler.
//@ only: linux
//@ abis: -gcc-clang
#include <objc/objc-sync.h>
#include <pthread.h>

#include "Errors.h"

static id error;

static void leave(int cancels) {
    if (!cancels) pthread_exit(NULL);
    pthread_cancel(pthread_self());
    pthread_testcancel();
}

static void *run(void *cancels) {
    @try {
        throwObject(error);
    } @catch (Error *outer) {
        @try {
            @synchronized(error) {
                leave(cancels != NULL);
            }
        } @catch (id caught) {
            FAIL("caught as id");
        } @finally {
            step("finally");
        }
    }
    FAIL("the thread went on");
}

int main(void) {
    error = [Error new];
    for (long cancels = 0; cancels < 2; cancels++) {
        pthread_t thread;
        void *result;
        CHECK_EQ(pthread_create(&thread, NULL, run, (void *)cancels), 0);
        CHECK_EQ(pthread_join(thread, &result), 0);
        CHECK(result == (cancels ? PTHREAD_CANCELED : NULL));
        @synchronized(error) {
            CHECK_STEPS("finally");
        }
    }
    [error release];
    CHECK_EQ(deaths, 1);
    return 0;
}
