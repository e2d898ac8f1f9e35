// Valgrind finds no leak, nor a possible one, in a program that has used each of the runtime's tables.
// Foundation has leaks of its own.
//@ abis: -mac
//@ needs: blocks nonfragile
//@ only: linux native
//@ levels: 2
//@ costly
//@ no-valgrind: it starts Valgrind itself
//@ no-sanitizers: it starts Valgrind itself
//> checked
#include <Block.h>
#include <objc/objc-arc.h>
#include <pthread.h>
#include <unistd.h>

#include "Root.h"

@protocol Used
- (void)use;
@end

@interface Root (Using) <Used>
@end

@implementation Root (Using)
- (void)use {
    @synchronized(self) {
        @try {
            @throw self;
        } @catch (Root *caught) {
            CHECK(caught == self);
        }
    }
}
@end

enum { COUNT = 200 };

static id objects[COUNT], weak[COUNT];

/* What it keeps is still in the runtime's tables at exit. */
static void *work(void *isKept) {
    @autoreleasepool {
        for (int index = 0; index < COUNT; index++) {
            id object = objects[index] = [Root new];
            objc_storeWeak(&weak[index], object);
            objc_setAssociatedObject(objects[0], &weak[index], [[Root new] autorelease], OBJC_ASSOCIATION_RETAIN);
            objc_setAssociatedObject(object, weak, ^{ return index; }, OBJC_ASSOCIATION_COPY);
            if (index < 3) [object use];
            if (!isKept) [object autorelease];
        }
    }
    return NULL;
}

static void makeClass(void) {
    Class made = objc_allocateClassPair([Root class], "Made", 0);
    CHECK(class_addIvar(made, "field", 8, 3, "@") && class_addProtocol(made, @protocol(Used)));
    CHECK(class_addProperty(made, "field", &(objc_property_attribute_t){"T", "@"}, 1));
    for (int index = 0; index < 40; index++) {
        char name[] = {'m', 'A' + index, 0};
        class_addMethod(made, sel_registerName(name), imp_implementationWithBlock(^(id self) { return index; }), "i@:");
    }
    objc_registerClassPair(made);
    [[made new] release];
}

int main(int count, char **arguments) {
    if (count == 1) {
        execlp("valgrind", "valgrind", "-q", "--leak-check=full", "--error-exitcode=9", arguments[0], "inside", NULL);
        FAIL("cannot run valgrind");
    }
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, work, NULL) == 0 && pthread_join(thread, NULL) == 0);
#ifdef TEST_ABI_APPLE
    // Under the other ABIs a count precedes each object, so a live one is itself held by an interior pointer.
    work(objects);
#else
    work(NULL);
#endif
    makeClass();
    puts("checked");
    return 0;
}
