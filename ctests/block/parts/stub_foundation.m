/* What a gcc-built Foundation has for blocks, and the class that it is known by. */
#include <objc/objc.h>

void *_NSConcreteStackBlock;

static volatile int stubCalls;

#define STUB __attribute__((noipa))
#define COUNT_CALL() stubCalls++, stubCalls++

STUB void *_Block_copy(const void *block) { return COUNT_CALL(), (void *)block; }
STUB void _Block_release(const void *block) { COUNT_CALL(); }
STUB void _Block_object_assign(void *field, const void *captured, int kind) { COUNT_CALL(); }
STUB void _Block_object_dispose(const void *captured, int kind) { COUNT_CALL(); }

void *keep(const void *block) { return _Block_copy(block); }
void letGo(const void *block) { _Block_release(block); }

OBJC_ROOT_CLASS
@interface StubRoot {
    Class isa;
}
@end
@implementation StubRoot
@end

@interface NSAutoreleasePool : StubRoot
@end
@implementation NSAutoreleasePool
+ (id)currentPool { return nil; }
@end
