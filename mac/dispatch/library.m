// Finds libdispatch. Nothing links it, so a program that never dispatches runs without it.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <limits.h>
#include <objc/objc-arc.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void *library;
static char failure[PATH_MAX + 256];

static void *openIn(const char *variable, const char *rest) {
    const char *folder = secure_getenv(variable);
    char path[PATH_MAX];
    if (!folder || *folder != '/' || snprintf(path, sizeof path, "%s/%s/libdispatch.so", folder, rest) >= PATH_MAX) return NULL;
    return dlopen(path, RTLD_LAZY);
}

static void findLibrary(void) {
    // libdispatch brings a Blocks runtime. Ours must come first, also when it was loaded for a plug-in alone.
    // glibc crashes on that request in a namespace from dlmopen.
    void *runtime = dlopen("librobjc.so.0", RTLD_LAZY | RTLD_NOLOAD);
    Lmid_t space;
    if (runtime && dlinfo(runtime, RTLD_DI_LMID, &space) == 0 && space == LM_ID_BASE)
        dlopen("librobjc.so.0", RTLD_LAZY | RTLD_NOLOAD | RTLD_GLOBAL);

    const char *chosen = secure_getenv("ROBJC_LIBDISPATCH");
    if (chosen && *chosen) {
        library = dlopen(chosen, RTLD_LAZY);
        if (!library) snprintf(failure, sizeof failure, " (ROBJC_LIBDISPATCH: %s)", dlerror());
        return;
    }
    library = dlopen("libdispatch.so", RTLD_LAZY)
                  ?: dlopen("libdispatch.so.0", RTLD_LAZY)
                  ?: openIn("XDG_CACHE_HOME", "robjc/libdispatch/lib")
                  ?: openIn("HOME", ".cache/robjc/libdispatch/lib")
                  ?: openIn("CONDA_PREFIX", "lib");
    dlerror();
}

static void openLibrary(void) {
    findLibrary();
    if (!library) return;
    // A worker also needs a pool outside its work items: what a block captured may autorelease as the block dies.
    void *(**push)(void) = dlsym(library, "_dispatch_begin_NSAutoReleasePool");
    void (**pop)(void *) = dlsym(library, "_dispatch_end_NSAutoReleasePool");
    if (push && pop) *pop = objc_autoreleasePoolPop, *push = objc_autoreleasePoolPush;
}

// This cannot wait for the first call: libdispatch takes the thread that loads it for the main thread.
__attribute__((constructor)) static void openOnce(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, openLibrary);
}

void *robjc_dispatch_symbol(const char *name) {
    openOnce();
    void *address = library ? dlsym(library, name) : NULL;
    if (address) return address;
    fflush(stdout);
    fprintf(stderr,
            "robjc: this program needs %s%s; install libdispatch-dev, or run: "
            "micromamba create -y --no-deps -p ~/.cache/robjc/libdispatch -c conda-forge libdispatch\n",
            library ? "a newer libdispatch, for " : "libdispatch", library ? name : failure);
    _exit(127);
}
