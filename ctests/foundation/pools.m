// @autoreleasepool and NSAutoreleasePool nest as one stack, on any thread, and +load has a pool.
//@ needs: arc foundation
//@ sources: parts/manual.m:abi=gcc
#include <pthread.h>

#include "Mortal.h"

void withManualPool(void (*body)(void));
void autoreleaseNew(Class cls);

static void autoreleaseBothWays(void) {
    __autoreleasing id object = [Mortal new];
    [object setAge:1];
    autoreleaseNew([Mortal class]);
}

@interface Early : NSObject
@end
@implementation Early
+ (void)load { autoreleaseBothWays(); }
@end

static void inManualPool(void) {
    int before = deaths;
    autoreleaseBothWays();
    @autoreleasepool {
        autoreleaseBothWays();
    }
    CHECK_EQ(deaths, before + 2);
}

static void *run(void *unused) {
    deaths = 0;
    @autoreleasepool {
        autoreleaseBothWays();
        withManualPool(inManualPool);
        CHECK_EQ(deaths, 4);
        @try {
            @autoreleasepool {
                autoreleaseBothWays();
                [NSException raise:NSGenericException format:@"leaves a pool unpopped"];
            }
        } @catch (NSException *caught) {
            CHECK_EQ(deaths, 4);
        }
    }
    CHECK_EQ(deaths, 8);
    return NULL;
}

int main(void) {
    CHECK_EQ(deaths, 2);
    run(NULL);
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, NULL, run, NULL), 0);
    CHECK_EQ(pthread_join(thread, NULL), 0);
    CHECK_EQ(deaths, 8);
    return 0;
}
