/* The flags of the blocks ABI, with the layout that they describe. */
#ifndef ROBJC_BLOCK_PRIVATE_H
#define ROBJC_BLOCK_PRIVATE_H

#include "objc/blocks_private.h"

/* In a block's flags. */
enum {
    BLOCK_DEALLOCATING = 1,
    BLOCK_REFCOUNT_MASK = 0xfffe,
    BLOCK_IS_NOESCAPE = 1 << 23,
    BLOCK_NEEDS_FREE = 1 << 24,
    BLOCK_HAS_COPY_DISPOSE = 1 << 25,
    BLOCK_HAS_CTOR = 1 << 26,
    BLOCK_IS_GLOBAL = 1 << 28,
    BLOCK_USE_STRET = 1 << 29,
    BLOCK_HAS_SIGNATURE = 1 << 30
};

/* What _Block_object_assign and _Block_object_dispose are told about a captured variable. */
enum {
    BLOCK_FIELD_IS_OBJECT = 3,
    BLOCK_FIELD_IS_BLOCK = 7,
    BLOCK_FIELD_IS_BYREF = 8,
    BLOCK_FIELD_IS_WEAK = 16,
    BLOCK_BYREF_CALLER = 128
};

/* For _Block_use_RR2: how blocks count the objects that they capture. `size` is this structure's. */
typedef struct Block_callbacks_RR {
    size_t size;
    void (*retain)(const void *object);
    void (*release)(const void *object);
    void (*destructInstance)(const void *block);
} Block_callbacks_RR;

#include <objc/generated/Block_private.h>

#endif
