/* The layout of a block, for code that calls or builds one without a compiler's help. */
#ifndef ROBJC_BLOCKS_PRIVATE_H
#define ROBJC_BLOCKS_PRIVATE_H

#include "blocks_runtime.h"

/* The two helpers are there only with BLOCK_HAS_COPY_DISPOSE, and the encoding only with BLOCK_HAS_SIGNATURE. */
struct Block_descriptor {
    unsigned long reserved;
    unsigned long size;
    void (*copy_helper)(void *destination, void *source);
    void (*dispose_helper)(void *block);
    const char *encoding;
};

/* The captured variables follow. */
struct Block_layout {
    void *isa;
    int flags;
    int reserved;
    void (*invoke)(void *block, ...);
    struct Block_descriptor *descriptor;
};

OBJC_EXPORT void *_NSConcreteMallocBlock[32];

#endif
