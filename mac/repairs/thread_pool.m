// What a thread autoreleases with no pool is released when the thread ends. Foundation logs a line for it, and leaks it.

#import <objc/objc-arc.h>
#import <unistd.h>

#import "Repair.h"

// glibc's hook for thread-local destructors. They run before Foundation's pthread key forgets the thread.
int __cxa_thread_atexit_impl(void (*function)(void *), void *argument, void *library);
extern void *__dso_handle;
pid_t gettid(void);

static void (*originalAdd)(id, SEL, id), (*originalExit)(id, SEL);
static __thread enum { Unseen, HasOwnPool, Ended } state;

static void drainPools(void *unused) {
    if (state == HasOwnPool)
        for (NSAutoreleasePool *pool; (pool = [NSAutoreleasePool currentPool]);) [pool drain];
    state = Ended;
}

static void addObject(Class self, SEL _cmd, id object) {
    if (state != Ended && ![self currentPool]) {
        objc_autoreleasePoolPush();
        // The main thread's pool lasts as long as the process, as on a Mac.
        if (state == Unseen && gettid() != getpid()) {
            state = HasOwnPool;
            __cxa_thread_atexit_impl(drainPools, NULL, &__dso_handle);
        }
    }
    originalAdd(self, _cmd, object);
}

/// Every thread that NSThread starts ends here, where Foundation forgets it.
static void exitThread(Class self, SEL _cmd) {
    drainPools(NULL);
    originalExit(self, _cmd);
}

REPAIR(thread_pool) {
    originalAdd = replaceClassMethod("NSAutoreleasePool", "addObject:", addObject);
    originalExit = replaceClassMethod("NSThread", "exit", exitThread);
}
