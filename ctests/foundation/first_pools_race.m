// @autoreleasepool waits while another thread is half way through the first +[NSAutoreleasePool new], which sets up two
// static function pointers with no lock.
//@ needs: arc foundation
#import <Foundation/Foundation.h>
#import <objc/runtime.h>
#include <pthread.h>
#include <unistd.h>

#include "check.h"

static pthread_t other;
static int poolCount;

static void *usePool(void *unused) {
    @autoreleasepool {
        __atomic_fetch_add(&poolCount, 1, __ATOMIC_RELAXED);
    }
    return NULL;
}

/* This gives the second pointer. */
static IMP interrupt(Class self, SEL _cmd, SEL selector) {
    if (sel_isEqual(selector, @selector(init))) {
        CHECK_EQ(pthread_create(&other, NULL, usePool, NULL), 0);
        usleep(100000);
    }
    return class_getMethodImplementation(self, selector);
}

int main(void) {
    Class pool = objc_getClass("NSAutoreleasePool");
    class_addMethod(object_getClass(pool), @selector(instanceMethodForSelector:), (IMP)interrupt, "^?@::");
    usePool(NULL);
    CHECK(other && pthread_join(other, NULL) == 0);
    CHECK_EQ(poolCount, 2);
    return 0;
}
