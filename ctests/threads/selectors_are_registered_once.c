// Threads that register the same names at once all get the same selectors.
//@ concurrent
#include "dynamic.h"
#include "threads.h"

enum { THREADS = 4, NAMES = 10000 };

static SEL selectors[THREADS][NAMES];

static void register_all(long thread) {
    for (long i = 0; i < test_rounds(NAMES); i++) selectors[thread][i] = numbered_selector("name", i);
}

int main(void) {
    in_parallel(THREADS, register_all);
    for (long thread = 1; thread < THREADS; thread++) CHECK(memcmp(selectors[thread], selectors[0], sizeof *selectors) == 0);
    return 0;
}
