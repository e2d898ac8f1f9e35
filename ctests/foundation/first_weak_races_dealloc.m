// A registry that -dealloc leaves under a lock may make an object's first weak reference while it gets its last release.
// A load then gives nil, or an object whose -dealloc waits for the loader's release.
//@ concurrent
//@ needs: clang foundation nonfragile
//@ no-tsan: it cannot see Foundation's retain counts, which order these threads
#import <Foundation/Foundation.h>
#include <objc/objc-arc.h>

#include "threads.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static id registered, held;
static int isOver;

@interface Member : NSObject
@end

@implementation Member
- (void)dealloc {
    pthread_mutex_lock(&lock);
    CHECK(held != self);
    if (registered == self) registered = nil;
    pthread_mutex_unlock(&lock);
    [super dealloc];
}
@end

static void borrow(long unused) {
    while (!LOAD(isOver)) {
        id variable;
        pthread_mutex_lock(&lock);
        objc_initWeak(&variable, registered);
        id loaded = held = objc_loadWeakRetained(&variable);
        objc_destroyWeak(&variable);
        registered = nil;
        pthread_mutex_unlock(&lock);

        sched_yield();
        pthread_mutex_lock(&lock);
        held = nil;
        pthread_mutex_unlock(&lock);
        [loaded release];
    }
}

int main(void) {
    [[Member new] release];
    Worker *borrower = start(borrow, 0);
    for (long round = 0; round < test_rounds(100000); round++) {
        id member = [Member new];
        pthread_mutex_lock(&lock);
        registered = member;
        pthread_mutex_unlock(&lock);
        for (volatile long spin = 0; spin < round % 200; spin++) {}
        [member release];
    }
    STORE(isOver, 1);
    join(borrower);
    return 0;
}
