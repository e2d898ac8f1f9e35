// With no pool in place an object lasts until its thread ends, or leaks with a warning if that was asked for.
//@ run: 1
//@[-mac] run: 0
//@[-mac] env: OBJC_DEBUG_MISSING_POOLS=YES
//@[-mac] stderr: MISSING POOLS: Object 0x[0-9a-f]+ of class Mortal autoreleased with no pool in place
#include <pthread.h>

#include "Mortal.h"

static id volatile object;

static void *autorelease_one(void *unused) {
    object = [[Mortal new] autorelease];
    CHECK_EQ(deaths, 0);
    return NULL;
}

int main(int count, char **arguments) {
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, NULL, autorelease_one, NULL), 0);
    pthread_join(thread, NULL);
    CHECK_EQ(deaths, atoi(arguments[1]));
    return 0;
}
