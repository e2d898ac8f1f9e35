/* Classes to throw, and a log of what happened on the way. */
#include <objc/objc-exception.h>

#include "Root.h"

static volatile int deaths;

@interface Error : Root
@end
@implementation Error
- (void)dealloc {
    deaths++;
#ifndef __has_feature
    [super dealloc];
#elif !__has_feature(objc_arc)
    [super dealloc];
#endif
}
@end

@interface FileError : Error
@end
@implementation FileError
@end

@interface Unrelated : Root
@end
@implementation Unrelated
@end

static char steps[256];

static inline void step(const char *name) {
    strcat(strcat(steps, *steps ? " " : ""), name);
}

#define CHECK_STEPS(expected) (CHECK_STR(steps, expected), steps[0] = 0)

__attribute__((noinline, unused)) static void throwObject(id object) {
    @throw object;
}
