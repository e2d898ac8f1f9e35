// While a superclass's method is replaced, exchanged or overridden, a send to a subclass calls the old IMP or the new,
// and only the new once the change has returned.
//@ concurrent
#include "Root.h"
#include "dynamic.h"
#include "threads.h"

enum { SENDERS = 3, CHANGES = 3000, PER_SELECTOR = 6 };

#define VERSION(n) NUMBER_METHOD(version##n, n)
VERSION(0) VERSION(1) VERSION(2) VERSION(3) VERSION(4) VERSION(5)
static const IMP versions[PER_SELECTOR] = {
    (IMP)version0, (IMP)version1, (IMP)version2, (IMP)version3, (IMP)version4, (IMP)version5,
};

static Class top, middle;
static SEL selectors[CHANGES / PER_SELECTOR + 1];
// Change n makes selector n / PER_SELECTOR answer n % PER_SELECTOR.
static long begun, returned, stopped, sends;

static void send_until_stopped(long index) {
    id object = [make_numbered_class(middle, "Leaf", index) new];
    for (long count = 1; !LOAD(stopped); count++) {
        long oldest = LOAD(returned), selector = oldest / PER_SELECTOR;
        long change = selector * PER_SELECTOR + send_number(object, selectors[selector]);
        long newest = LOAD(begun);
        if (change < oldest || change > newest) FAIL("got change %ld, not one of %ld to %ld", change, oldest, newest);
        INCREMENT(sends);
        if (count % 50 == 0) usleep(1);
    }
}

static void make_change(long change) {
    SEL selector = selectors[change / PER_SELECTOR];
    IMP next = versions[change % PER_SELECTOR];
    switch (change % PER_SELECTOR) {
    case 0:
        CHECK(class_addMethod(top, selector, next, NUMBER_TYPES));
        break;
    case 1:
        method_setImplementation(class_getInstanceMethod(top, selector), next);
        break;
    case 2:
    case 5:
        class_replaceMethod(top, @selector(spare), next, NUMBER_TYPES);
        method_exchangeImplementations(class_getInstanceMethod(middle, selector), class_getInstanceMethod(top, @selector(spare)));
        break;
    case 3:
        CHECK(class_addMethod(middle, selector, next, NUMBER_TYPES));
        break;
    case 4:
        class_replaceMethod(middle, selector, next, NUMBER_TYPES);
        break;
    }
}

int main(void) {
    top = make_class([Root class], "Top");
    middle = make_class(top, "Middle");
    for (long i = 0; i <= CHANGES / PER_SELECTOR; i++) selectors[i] = numbered_selector("method", i);
    make_change(0);
    Worker *senders[SENDERS];
    for (long i = 0; i < SENDERS; i++) senders[i] = start(send_until_stopped, i);

    for (long change = 1; change < test_rounds(CHANGES); change++) {
        long seen = LOAD(sends);
        while (LOAD(sends) == seen) usleep(1);
        STORE(begun, change);
        make_change(change);
        STORE(returned, change);
    }
    STORE(stopped, 1);
    for (long i = 0; i < SENDERS; i++) join(senders[i]);
    return 0;
}
