// In Objective-C++, pthread_exit runs destructors and @finally, and libstdc++'s clause for it.
//@ only: linux
//@ abis: apple gnustep gnustep1
#include <cxxabi.h>
#include <pthread.h>

#include "Errors.h"

struct Witness {
    ~Witness() { step("destructor"); }
};

static void *run(void *) {
    try {
        @try {
            Witness witness;
            pthread_exit(NULL);
        } @catch (Error *caught) {
            FAIL("caught as an object");
        } @finally {
            step("finally");
        }
    } catch (abi::__forced_unwind &) {
        step("forced");
        throw;
    }
    FAIL("the thread went on");
}

int main() {
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, NULL, run, NULL), 0);
    CHECK_EQ(pthread_join(thread, NULL), 0);
    CHECK_STEPS("destructor finally forced");
}
