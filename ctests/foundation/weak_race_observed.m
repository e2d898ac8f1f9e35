// Weak loads race the last release of an object that key-value observing has given another class.
//@ needs: arc foundation
//@ concurrent
#include <pthread.h>

#include "Mortal.h"

static __weak Mortal *shared;
static id observer;
static int changes, isDone;

@interface Observer : NSObject
@end
@implementation Observer
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
    changes++;
}
@end

static void markDead(__unsafe_unretained id object) {
    [object removeObserver:observer forKeyPath:@"age"];
    [object setAge:-1];
}

static void *load(void *unused) {
    GSRegisterCurrentThread();
    while (!__atomic_load_n(&isDone, __ATOMIC_RELAXED)) {
        @autoreleasepool {
            Mortal *object = shared;
            if (object) CHECK(object.age == 1 && [object class] == [Mortal class]);
            else sched_yield();
        }
    }
    GSUnregisterCurrentThread();
    return NULL;
}

int main(void) {
    observer = [Observer new];
    onDealloc = markDead;
    pthread_t threads[2];
    for (int index = 0; index < 2; index++) CHECK_EQ(pthread_create(&threads[index], NULL, load, NULL), 0);
    long rounds = test_rounds(10000);
    for (long round = 0; round < rounds; round++) {
        @autoreleasepool {
            Mortal *object = [Mortal new];
            [object addObserver:observer forKeyPath:@"age" options:0 context:NULL];
            object.age = 1;
            shared = object;
        }
    }
    __atomic_store_n(&isDone, 1, __ATOMIC_RELAXED);
    for (int index = 0; index < 2; index++) CHECK_EQ(pthread_join(threads[index], NULL), 0);
    CHECK_EQ(changes, rounds);
    CHECK_EQ(deaths, rounds);
    return 0;
}
