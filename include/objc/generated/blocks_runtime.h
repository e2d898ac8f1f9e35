/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

/* The size of a block with all that it captures. */
OBJC_EXPORT unsigned long Block_size(void *block);

/* Whether `_Block_signature` has an answer. */
OBJC_EXPORT bool _Block_has_signature(void *block);

/* Whether a heap block has lost its last reference. */
OBJC_EXPORT bool _Block_isDeallocating(const void *block);

/* A block's type encoding, or NULL if its compiler recorded none. */
OBJC_EXPORT const char *_Block_signature(void *block);

/* Adds a reference to a block, unless it is being deallocated. Never copies. */
OBJC_EXPORT bool _Block_tryRetain(const void *block);

/* Whether a block takes the address of its result as a hidden first argument. */
OBJC_EXPORT bool _Block_use_stret(void *block);

#if defined(__linux__)
/* libobjc2's name for `_Block_signature`. */
OBJC_EXPORT const char *block_getType_np(const void *block);
#endif
