/* Questions to the allocator. */
#ifndef ROBJC_MAC_MALLOC_MALLOC_H
#define ROBJC_MAC_MALLOC_MALLOC_H
#pragma GCC system_header

#include <malloc.h>

/* Unlike Darwin's, this takes only what malloc returned. */
static __inline__ size_t malloc_size(const void *block) { return malloc_usable_size((void *)block); }
static __inline__ size_t malloc_good_size(size_t size) { return size; }

#endif
