// A program may bring an allocator that has no malloc_usable_size. Each dead instance goes straight back to it.
//@ only: linux
//@ no-valgrind: it has an allocator of its own
//@ no-tsan: it has an allocator of its own
#include "dynamic.h"

/* Never reuses memory. The word before a block is nothing like glibc's. */
typedef struct {
    size_t size, marker;
} Head;

static _Alignas(16) char arena[16 << 20];
static size_t used;
static void *volatile last_freed;

static void *take(size_t size, size_t alignment) {
    uintptr_t start = ((uintptr_t)arena + used + sizeof(Head) + alignment - 1) & -alignment;
    used = start + size - (uintptr_t)arena;
    if (used > sizeof arena) abort();
    ((Head *)start)[-1] = (Head){size, 0x7000000000000001};
    return (void *)start;
}

void *malloc(size_t size) { return take(size, 16); }
void *calloc(size_t count, size_t size) { return take(count * size, 16); }
#ifdef __GLIBC__
/* As tcmalloc and mimalloc do. */
void *__libc_calloc(size_t count, size_t size) __attribute__((alias("calloc"), malloc, nothrow, leaf, alloc_size(1, 2)));
#endif
void free(void *block) { last_freed = block; }

int posix_memalign(void **block, size_t alignment, size_t size) {
    *block = take(size, alignment < 16 ? 16 : alignment);
    return 0;
}

void *realloc(void *block, size_t size) {
    size_t old = block ? ((Head *)block)[-1].size : 0;
    return memcpy(take(size, 16), block ? block : arena, old < size ? old : size);
}

int main(void) {
    for (int i = 0; i < 3; i++) {
        id object = class_createInstance(objc_getClass("NSObject"), 0);
        object_dispose(object);
        CHECK(last_freed == object);
    }
    return 0;
}
