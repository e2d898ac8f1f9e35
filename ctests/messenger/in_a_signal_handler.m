// A warm send takes no lock and allocates nothing, so it works in a handler that interrupts the runtime itself, even
// as that grows the receiver's cache or changes the method.
//@ concurrent
#include <signal.h>
#include <sys/time.h>

#include "Root.h"
#include "dynamic.h"

@interface Subject : Root
@end

@implementation Subject
- (long)number { return 7; }
@end

@interface Heir : Subject
@end

@implementation Heir
- (long)viaSuper { return [super number]; }
@end

NUMBER_METHOD(seven, 7)
NUMBER_METHOD(also_seven, self ? 7 : 0)

static Heir *object;
static volatile long handled;

static void send_messages(int signal) {
    CHECK([object number] == 7 && [object viaSuper] == 7);
    handled++;
}

int main(void) {
    object = [Heir new];
    send_messages(0);
    Method method = class_getInstanceMethod([Subject class], @selector(number));
#if TEST_ABI_GNUSTEP1 || (TEST_ABI_GNUSTEP && defined(__aarch64__))
    // A send may take a slot here, which is made for each IMP when it is first called.
    for (int i = 0; i < 2; i++) {
        method_setImplementation(method, i ? (IMP)seven : (IMP)also_seven);
        send_messages(0);
    }
#endif
    signal(SIGALRM, send_messages);
    long interval = getenv("TEST_SLOW") ? 5000 : 100;
    setitimer(ITIMER_REAL, &(struct itimerval){{0, interval}, {0, interval}}, NULL);

    for (long i = 0; handled < test_rounds(1000); i++) {
        SEL added = numbered_selector("added", i % 5000);
        class_addMethod([Subject class], added, (IMP)seven, NUMBER_TYPES);
        CHECK_EQ(send_number(object, added), 7);
        method_setImplementation(method, i % 2 ? (IMP)seven : (IMP)also_seven);
    }
    signal(SIGALRM, SIG_IGN);
    return 0;
}
