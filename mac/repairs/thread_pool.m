// What a thread autoreleases with no pool is released when the thread ends. Foundation logs a line for it, and leaks it.
// The pools that it leaves are drained then too, while Foundation still knows the thread. With two, Foundation crashes.

#import <objc/objc-arc.h>
#import <unistd.h>

#import "Repair.h"

// glibc's hook for thread-local destructors. They run before Foundation's pthread key forgets the thread.
int __cxa_thread_atexit_impl(void (*function)(void *), void *argument, void *library);
extern void *__dso_handle;
pid_t gettid(void);

static void (*originalAdd)(id, SEL, id), (*originalExit)(id, SEL), (*originalMakeCurrent)(id, SEL);
static __thread enum { Unseen, Watched, Ended } state;

static void drainPools(void *unused) {
    if (state != Ended)
        for (NSAutoreleasePool *pool; (pool = [NSAutoreleasePool currentPool]);) [pool drain];
    state = Ended;
}

static void watchThread(void) {
    // The main thread's pools last as long as the process, as on a Mac.
    if (state == Unseen && gettid() != getpid()) {
        state = Watched;
        __cxa_thread_atexit_impl(drainPools, NULL, &__dso_handle);
    }
}

/// Foundation meets every thread that it did not start here.
static void makeCurrent(id self, SEL _cmd) {
    originalMakeCurrent(self, _cmd);
    watchThread();
}

static void addObject(Class self, SEL _cmd, id object) {
    if (state != Ended && ![self currentPool]) {
        objc_autoreleasePoolPush();
        watchThread();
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
    originalMakeCurrent = replaceInstanceMethod("NSThread", "_makeThreadCurrent", makeCurrent);
    originalExit = replaceClassMethod("NSThread", "exit", exitThread);
}
