// The functions of BSD's C library that glibc lacks.
#define _GNU_SOURCE
#include <Block.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

// These two are defined under their symbols' names, because a newer glibc's header declares its own.
size_t robjc_strlcpy(char *to, const char *from, size_t size) {
    size_t length = strlen(from);
    if (size) *(char *)mempcpy(to, from, length < size ? length : size - 1) = 0;
    return length;
}

size_t robjc_strlcat(char *to, const char *from, size_t size) {
    size_t used = strnlen(to, size);
    return used + robjc_strlcpy(to + used, from, size - used);
}

char *strnstr(const char *text, const char *wanted, size_t length) {
    return memmem(text, strnlen(text, length), wanted, strlen(wanted));
}

void *reallocf(void *block, size_t size) {
    // glibc would free the block for a size of 0, and return null.
    void *moved = realloc(block, size ? size : 1);
    if (!moved) free(block);
    return moved;
}

const char *getprogname(void) { return program_invocation_short_name; }

static void callAtExit(int status, void *block) { ((void (^)(void))block)(); }

int atexit_b(void (^block)(void)) { return on_exit(callAtExit, Block_copy(block)); }

typedef int (^Comparison)(const void *, const void *);

static int callComparison(const void *one, const void *other, void *compare) { return ((Comparison)compare)(one, other); }

void qsort_b(void *items, size_t count, size_t size, Comparison compare) { qsort_r(items, count, size, callComparison, compare); }

// bsearch hands its key to the function first, so the key can carry the block.
typedef struct {
    const void *key;
    Comparison compare;
} Search;

static int compareWithKey(const void *search, const void *item) {
    return ((const Search *)search)->compare(((const Search *)search)->key, item);
}

void *bsearch_b(const void *key, const void *items, size_t count, size_t size, Comparison compare) {
    return bsearch(&(Search){key, compare}, items, count, size, compareWithKey);
}
