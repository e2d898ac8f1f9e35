/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

#if defined(__linux__)
/* Allocates memory that `objc_free` or `free` releases. Never returns NULL. */
OBJC_EXPORT void *objc_malloc(size_t size);

/* The same as `objc_malloc`: there is no collector to tell that the memory holds no pointers. */
OBJC_EXPORT void *objc_atomic_malloc(size_t size);

/* Allocates zeroed memory for `count` elements. Never returns NULL. */
OBJC_EXPORT void *objc_calloc(size_t count, size_t size);

/* Resizes a block, moving it if need be. Never returns NULL. */
OBJC_EXPORT void *objc_realloc(void *block, size_t size);

/* Releases a block. */
OBJC_EXPORT void objc_free(void *block);
#endif
