/* glibc's header, with the BSD functions that it lacks. */
#ifndef ROBJC_MAC_STDLIB_H
#define ROBJC_MAC_STDLIB_H

#pragma GCC system_header
#include_next <stdlib.h>

__BEGIN_DECLS
void *reallocf(void *block, size_t size) __asm__("robjc_reallocf");
const char *getprogname(void) __asm__("robjc_getprogname");
#ifdef __BLOCKS__
int atexit_b(void (^block)(void));
void qsort_b(void *items, size_t count, size_t size, int (^compare)(const void *, const void *));
void *bsearch_b(const void *key, const void *items, size_t count, size_t size, int (^compare)(const void *, const void *));
#endif
__END_DECLS

#endif
