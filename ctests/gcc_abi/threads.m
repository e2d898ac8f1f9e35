// GCC's thread functions: detaching, per-thread data, recursive mutexes, conditions and leaving early.
//@ abis: gcc
//@ runtime: shared drop-in
#include <objc/Object.h>
#include <objc/runtime.h>
#include <objc/thr.h>

#include "check.h"

static objc_mutex_t mutex;
static objc_condition_t changed;
static objc_thread_t worker;
static int callbacks, tried;

static void count_callback(void) { callbacks++; }

@interface Worker : Object
@end

@implementation Worker
+ (void)work:(id)argument {
    CHECK(argument == (id)objc_getClass("Object"));
    CHECK(!objc_thread_get_data());
    CHECK_EQ(objc_mutex_unlock(mutex), -1);
    CHECK_EQ(objc_mutex_trylock(mutex), -1);
    __atomic_store_n(&tried, 1, __ATOMIC_RELEASE);
    CHECK_EQ(objc_mutex_lock(mutex), 1);
    worker = objc_thread_id();
    CHECK_EQ(objc_condition_signal(changed), 0);
    objc_mutex_unlock(mutex);
    objc_thread_exit();
    FAIL("the thread went on");
}
@end

int main(void) {
    mutex = objc_mutex_allocate();
    changed = objc_condition_allocate();
    CHECK(!objc_set_thread_callback(count_callback));
    CHECK_EQ(objc_thread_set_data(&callbacks), 0);
    CHECK_EQ(objc_thread_set_priority(OBJC_THREAD_LOW_PRIORITY), 0);
    CHECK_EQ(objc_thread_get_priority(), 0);

    CHECK_EQ(objc_condition_wait(changed, mutex), -1);
    CHECK_EQ(objc_mutex_lock(mutex), 1);
    CHECK_EQ(objc_mutex_trylock(mutex), 2);
    CHECK(mutex->owner == objc_thread_id() && mutex->depth == 2);
    CHECK_EQ(objc_condition_wait(changed, mutex), -1);
    CHECK_EQ(objc_mutex_unlock(mutex), 1);

    for (int round = 0; round < 2; round++) {
        worker = NULL;
        tried = 0;
        objc_thread_t started = objc_thread_detach(@selector(work:), objc_getClass("Worker"), objc_getClass("Object"));
        while (!__atomic_load_n(&tried, __ATOMIC_ACQUIRE)) objc_thread_yield();
        while (!worker) CHECK_EQ(objc_condition_wait(changed, mutex), 0);
        CHECK(worker == started && worker != objc_thread_id());
    }
    CHECK_EQ(callbacks, 1);
    CHECK(objc_thread_get_data() == &callbacks);
    CHECK_EQ(objc_mutex_unlock(mutex), 0);
    CHECK_EQ(objc_condition_deallocate(changed), 0);
    CHECK_EQ(objc_mutex_deallocate(mutex), 1);
    return 0;
}
