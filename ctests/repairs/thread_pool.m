// What a thread autoreleases with no pool is released when it ends.
//@ abis: mac
//@ needs: blocks foundation
//@ no-valgrind: Foundation's faults are run on purpose
//@ run: repaired
//@ run: unrepaired
//@ env: ROBJC_SKIP_REPAIRS=thread_pool
#include <pthread.h>
#include <semaphore.h>

#include "Claim.h"

static sem_t deaths;

@interface Token : NSObject
@end

@implementation Token
+ (void)leave { [[self new] autorelease]; }
- (void)dealloc {
    sem_post(&deaths);
    [super dealloc];
}
@end

static void *leave(void *unused) {
    [Token leave];
    return NULL;
}

static void *leaveAfterPool(void *unused) {
    @autoreleasepool {}
    return leave(NULL);
}

static BOOL releasesOn(void *(*body)(void *)) {
    pthread_t thread;
    pthread_create(&thread, NULL, body, NULL);
    pthread_join(thread, NULL);
    return sem_trywait(&deaths) == 0;
}

@interface Worker : NSThread
@end

@implementation Worker
- (void)main { [Token leave]; }
@end

int main(void) {
    sem_init(&deaths, 0, 0);
    CLAIM("on a plain thread", { return releasesOn(leave); });
    CLAIM("on one that has had a pool", { return releasesOn(leaveAfterPool); });
    CLAIM("on an NSThread", {
        NSThread *thread = [Worker new];
        [thread start];
        while (![thread isFinished]) sched_yield();
        return sem_trywait(&deaths) == 0;
    });
}
