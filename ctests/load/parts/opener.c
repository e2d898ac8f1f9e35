// Its constructor has another thread open the next library, and returns once that library's first +load has begun.
#include <dlfcn.h>

#include "threads.h"

int first_load_began, second_load_began;

static void open_next(long unused) {
    Dl_info next;
    CHECK(dladdr(dlsym(RTLD_DEFAULT, "base_loads"), &next) && dlopen(next.dli_fname, RTLD_NOW));
}

Worker *opener;

__attribute__((constructor)) static void open_on_another_thread(void) {
    opener = start(open_next, 0);
    AWAIT(LOAD(first_load_began));
}
