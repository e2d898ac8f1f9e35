#include "guarded.h"

@implementation Guarded
- (long)answer { return 42; }
@end

@implementation GuardedChild
- (long)answer { return [super answer] + 1; }
@end

void *guarded_block(void) {
    return ^long(id self) { return 7; };
}

/* A function that does not start with a landing pad. */
__asm__(".text\n.globl unpadded\n.type unpadded, %function\nunpadded: ret");
