/* An observer of images that keeps what it is told as text, such as "mapped plugin.so;init plugin.so;". */
#include <objc/objc-internal.h>
#include <objc/robjc.h>

#include "check.h"

static char told[4096];

static inline void note(const char *event, const char *path, const void *header) {
#ifdef __APPLE__
    CHECK(memcmp(header, "\xcf\xfa\xed\xfe", 4) == 0);
#else
    CHECK(memcmp(header, "\177ELF", 4) == 0);
#endif
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    if (strncmp(name, "librobjc", 8) == 0) return;
    size_t length = strlen(told);
    snprintf(told + length, sizeof told - length, "%s %s;", event, name);
}

static inline void note_mapped(unsigned count, const char *const paths[], const void *const headers[]) {
    for (unsigned i = 0; i < count; i++) note("mapped", paths[i], headers[i]);
}

static inline void note_init(const char *path, const void *header) { note("init", path, header); }
static inline void note_unmapped(const char *path, const void *header) { note("unmapped", path, header); }

/* The casts spare the tests from naming the platform's header type. */
#define OBSERVE(mapped, init, unmapped) robjc_notify_register((void *)(mapped), (void *)(init), (void *)(unmapped))
