// @autoreleasepool works while another thread is half way through the first +[NSAutoreleasePool new], which sets up two
// static function pointers with no lock.
//@ needs: arc foundation
#import <Foundation/Foundation.h>
#import <objc/runtime.h>
#include <pthread.h>

#include "check.h"

static int poolCount;

static void *usePool(void *unused) {
    @autoreleasepool {
        poolCount++;
    }
    return NULL;
}

static IMP interrupt(Class self, SEL _cmd, SEL selector) {
    pthread_t thread;
    if (selector && sel_isEqual(selector, @selector(init))) {
        CHECK_EQ(pthread_create(&thread, NULL, usePool, NULL), 0);
        CHECK_EQ(pthread_join(thread, NULL), 0);
    }
    return class_getMethodImplementation(self, selector);
}

int main(void) {
    Class pool = objc_getClass("NSAutoreleasePool");
    [pool class];
    class_addMethod(object_getClass(pool), @selector(instanceMethodForSelector:), (IMP)interrupt, "^?@::");
    void *(*create)(Class, SEL) = (void *(*)(Class, SEL))class_getMethodImplementation(object_getClass(pool), @selector(new));
    CHECK(create(pool, @selector(new)));
    CHECK_EQ(poolCount, 1);
    return 0;
}
