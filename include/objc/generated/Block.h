/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

/* Moves a stack block to the heap, or adds a reference to one that is there. Balance it with `_Block_release`. */
OBJC_EXPORT void *_Block_copy(const void *block);

/* For the compiler's copy helpers: stores a reference to a captured object, block or `__block` variable. */
OBJC_EXPORT void _Block_object_assign(void *destination, const void *captured, int kind);

/* For the compiler's dispose helpers: undoes `_Block_object_assign`. */
OBJC_EXPORT void _Block_object_dispose(const void *captured, int kind);

/* Drops a reference to a heap block. Other blocks are left alone. */
OBJC_EXPORT void _Block_release(const void *block);
