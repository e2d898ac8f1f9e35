// A throw out of code that the runtime called leaves no lock held: this thread and another can go on using it.
#include <pthread.h>

#include "Errors.h"

static id error;
static BOOL isArmed = YES;

static void failIfArmed(void) {
    if (isArmed) throwObject(error);
}

@interface BadInitialize : Root
@end
@implementation BadInitialize
+ (void)initialize { failIfArmed(); }
+ (int)answer { return 1; }
@end

@interface Bad : Root
@end
@interface Bad (Resolved)
- (int)resolved;
@end

static int two(id self, SEL selector) { return 2; }

@implementation Bad
+ (BOOL)resolveInstanceMethod:(SEL)selector {
    if (!sel_isEqual(selector, @selector(resolved))) return NO;
    failIfArmed();
    return class_addMethod(self, selector, (IMP)two, "i@:");
}
- (id)copy {
    failIfArmed();
    return [self retain];
}
- (id)retain {
    failIfArmed();
    return [super retain];
}
@end

@interface BadDealloc : Root
@end
@implementation BadDealloc
- (void)dealloc {
    [super dealloc];
    failIfArmed();
}
@end

static id bad, owner;
static char key, otherKey;

static void initialize(void) { CHECK_EQ([BadInitialize answer], 1); }
static void resolve(void) { CHECK_EQ([bad resolved], 2); }
static void dealloc(void) { [[BadDealloc new] release]; }
static void copyValue(void) { objc_setAssociatedObject(owner, &key, bad, OBJC_ASSOCIATION_COPY); }
static void retainValue(void) { objc_setAssociatedObject(owner, &key, bad, OBJC_ASSOCIATION_RETAIN); }

static void releaseValue(void) {
    id value = [BadDealloc new];
    objc_setAssociatedObject(owner, &otherKey, value, OBJC_ASSOCIATION_RETAIN);
    [value release];
    objc_setAssociatedObject(owner, &otherKey, nil, OBJC_ASSOCIATION_RETAIN);
}

static void synchronize(void) {
    @synchronized(owner) {
        failIfArmed();
    }
}

static void (*volatile actions[])(void) = {initialize, resolve, dealloc, copyValue, retainValue, releaseValue, synchronize};
enum { actionCount = sizeof actions / sizeof *actions };

static void *runAll(void *unused) {
    for (int index = 0; index < actionCount; index++) actions[index]();
    return NULL;
}

int main(void) {
    error = [Error new], bad = [Bad new], owner = [Root new];
    for (int index = 0; index < actionCount; index++) {
        @try {
            actions[index]();
            FAIL("action %d did not throw", index);
        } @catch (Error *caught) {
            CHECK(caught == error);
        }
    }
    isArmed = NO;
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, NULL, runAll, NULL), 0);
    CHECK_EQ(pthread_join(thread, NULL), 0);
    runAll(NULL);
    return 0;
}
