/* A Blocks runtime with libdispatch's symbols and counting, for blocks that capture only objects. */
#include <stdlib.h>
#include <string.h>

enum { ON_HEAP = 1 << 24, HAS_HELPERS = 1 << 25, STEP = 2 };

struct block {
    void *isa;
    int flags, reserved;
    void *invoke;
    struct {
        size_t reserved, size;
        void (*copy)(void *, const void *);
        void (*dispose)(const void *);
    } *descriptor;
};

static struct callbacks {
    size_t size;
    void (*retain)(const void *), (*release)(const void *), (*destruct)(const void *);
} callbacks;

void *_NSConcreteStackBlock[32], *_NSConcreteMallocBlock[32], *_NSConcreteGlobalBlock[32];

void _Block_use_RR2(const struct callbacks *given) { callbacks = *given; }

void _Block_object_assign(const void **field, const void *object, int kind) { callbacks.retain(*field = object); }

void _Block_object_dispose(const void *object, int kind) { callbacks.release(object); }

void *_Block_copy(struct block *block) {
    if (block->flags & ON_HEAP) return block->flags += STEP, block;
    struct block *copy = memcpy(malloc(block->descriptor->size), block, block->descriptor->size);
    copy->isa = _NSConcreteMallocBlock;
    copy->flags |= ON_HEAP | STEP;
    if (block->flags & HAS_HELPERS) block->descriptor->copy(copy, block);
    return copy;
}

void _Block_release(struct block *block) {
    if ((block->flags -= STEP) & 0xffff) return;
    block->flags |= 1;
    if (block->flags & HAS_HELPERS) block->descriptor->dispose(block);
    callbacks.destruct(block);
    free(block);
}
