/* A value that counts its deaths and can call back from its methods. */
#include <objc/objc-internal.h>

#include "Root.h"

static char key __attribute__((unused)), other_key __attribute__((unused));
static long deaths;
static void (*on_retain)(void), (*on_copy)(void), (*on_dealloc)(void);

/* Clears the callback first, so that it may use values itself. */
static void call_once(void (**callback)(void)) {
    void (*function)(void) = *callback;
    *callback = NULL;
    if (function) function();
}

@interface Value : Root {
@public
    id original;
}
@end

@implementation Value

- (id)retain {
    call_once(&on_retain);
    return [super retain];
}

- (id)copy {
    call_once(&on_copy);
    Value *copy = [Value new];
    copy->original = self;
    return copy;
}

- (void)dealloc {
    deaths++;
    call_once(&on_dealloc);
    [super dealloc];
}

@end

/* Associates a new value that only `owner` holds. */
static inline id give_value(id owner, const void *at) {
    id value = [Value new];
    objc_setAssociatedObject(owner, at, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [value release];
    return value;
}
