// A class with its own counting is sent nothing when a result is claimed, and -autorelease at once when it is not.
//@ needs: clang
//@ levels: 2
//@[linux] link-flags: -Wl,-z,now
//@ flags: -fplt
//@[linux] linkers: bfd lld
//> claimed:
//> lent: retain
//> discarded: release
//> lent and discarded:
//> not claimed: autorelease retain
#include <objc/objc-internal.h>

#include "Root.h"

#ifdef __aarch64__
#define MARKER() __asm__ volatile("mov x29, x29")
#else
#define MARKER()
#endif

@interface Loud : Root
@end

@implementation Loud
- (id)retain { printf(" retain"); return self; }
- (oneway void)release { printf(" release"); }
- (id)autorelease { printf(" autorelease"); return self; }
@end

// Through other names, so that clang's ARC optimizer leaves the calls alone.
#ifdef __APPLE__
#define NAMED(name) __asm__("_" name) __attribute__((nothrow))
#else
#define NAMED(name) __asm__(name) __attribute__((nothrow))
#endif
id give(id) NAMED("objc_autoreleaseReturnValue");
id lend(id) NAMED("objc_retainAutoreleaseReturnValue");
id claim(id) NAMED("objc_retainAutoreleasedReturnValue");
id discard(id) NAMED("objc_unsafeClaimAutoreleasedReturnValue");

#define PAIR(title, first, between, second) do { \
    printf(title); \
    id result = first(object); \
    between; \
    result = second(result); \
    puts(""); \
    CHECK(result == object); \
} while (0)

int main(void) {
    id object = [Loud new];
    PAIR("claimed:", give, MARKER(), claim);
    PAIR("lent:", lend, MARKER(), claim);
    PAIR("discarded:", give, MARKER(), discard);
    PAIR("lent and discarded:", lend, MARKER(), discard);
    PAIR("not claimed:", give, __asm__ volatile("nop"), claim);
    object_dispose(object);
    return 0;
}
