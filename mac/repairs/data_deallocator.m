// Immutable data with a deallocator has its bytes. Foundation forgets them, and gives the block a null pointer.

#import "Repair.h"

static id (*original)(id, SEL, void *, NSUInteger, id);
static id initWithDeallocator(id self, SEL _cmd, void *buffer, NSUInteger count, id block) {
    if ((self = original(self, _cmd, buffer, count, block))) {
        IVAR(void *, self, bytes) = buffer;
        IVAR(NSUInteger, self, length) = count;
    }
    return self;
}

REPAIR(data_deallocator) {
    original = replaceInstanceMethod("NSDataMalloc", "initWithBytesNoCopy:length:deallocator:", initWithDeallocator);
}
