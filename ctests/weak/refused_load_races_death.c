// Once libobjc2's hook has refused a dying object, the weak load does not touch it again: it may be gone at once.
//@ only: linux
//@ concurrent
#include <objc/hooks.h>
#include <objc/objc-internal.h>
#include <sys/mman.h>

#include "dynamic.h"
#include "threads.h"

static id object, weak;
static int is_loading;

/* The delay lets the other thread fall asleep on the load's lock, so that it is woken as soon as that is dropped. */
static id refuse(id dying) {
    STORE(is_loading, 1);
    usleep(500);
    return nil;
}

static void destroy(long index) {
    while (!LOAD(is_loading)) sched_yield();
    CHECK_EQ(munmap(objc_destructInstance(object), getpagesize()), 0);
}

int main(void) {
    Class oblivious = make_class(Nil, "Oblivious");
    _objc_weak_load = refuse;
    for (long round = 0; round < test_rounds(200); round++) {
        void *page = mmap(NULL, getpagesize(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        object = objc_constructInstance(oblivious, page);
        CHECK(objc_initWeak(&weak, object) == object);
        STORE(is_loading, 0);
        Worker *destroyer = start(destroy, 0);
        CHECK(objc_loadWeakRetained(&weak) == nil);
        join(destroyer);
        CHECK(weak == nil);
    }
    return 0;
}
