/* Measures that do not depend on the clock: instructions executed and bytes allocated. */
#ifndef COST_H
#define COST_H

#include <limits.h>
#include <sys/wait.h>
#ifdef __APPLE__
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

#include "check.h"

typedef void (*Work)(long size);

/* The instructions of a child that does `work`, which include all that came before the fork. */
static inline long long instructions_of(Work work, long size) {
    pid_t child = fork();
    if (child == 0) {
        if (size > 0) work(size);
        _exit(0);
    }
    int status;
    CHECK_EQ(waitpid(child, &status, 0), child);
    CHECK_EQ(status, 0);

    char path[64], line[256];
    snprintf(path, sizeof path, "instructions.%d", child);
    FILE *file = fopen(path, "r");
    CHECK(file != NULL);
    long long count = 0;
    while (fgets(line, sizeof line, file)) sscanf(line, "summary: %lld", &count);
    fclose(file);
    unlink(path);
    CHECK(count > 0);
    return count;
}

/* Fails unless work(size) takes under 15 times the instructions of work(size / 10): a sort passes, a square does not.
   The program starts again under Cachegrind to count them. Valgrind does not nest, so where the test already runs under
   it or an emulator, and on macOS, only the checks inside `work` apply. */
static inline void check_linear(Work work, long size) {
#ifdef __APPLE__
    work(size / 10);
#else
    if (getenv("TEST_SLOW")) {
        work(size / 10);
    } else if (!getenv("TEST_COUNTING")) {
        char program[PATH_MAX];
        CHECK(realpath("/proc/self/exe", program) != NULL);
        setenv("TEST_COUNTING", "1", 1);
        execlp("valgrind", "valgrind", "--tool=cachegrind", "--cache-sim=no", "--read-inline-info=no", "--vgdb=no",
               "--log-file=cachegrind.log", "--cachegrind-out-file=instructions.%p", program, (char *)NULL);
        FAIL("cannot run valgrind");
    } else {
        long long base = instructions_of(work, 0);
        long long small = instructions_of(work, size / 10) - base;
        long long large = instructions_of(work, size) - base;
        CHECK(small > size / 10);
        if (large >= 15 * small) FAIL("%lld instructions for %ld, but %lld for %ld", small, size / 10, large, size);
    }
#endif
}

static inline long long allocated_bytes(void) {
#ifdef __APPLE__
    malloc_statistics_t heap;
    malloc_zone_statistics(NULL, &heap);
    return heap.size_in_use;
#else
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#endif
}

/* Fails if `rounds` calls of `work`, after a few that fill caches, leave more than `allowed` bytes allocated. */
static inline void check_flat(void (*work)(long round), long rounds, long long allowed) {
    rounds = test_rounds(rounds);
    long warm_up = rounds / 20 + 1;
    for (long round = 0; round < warm_up; round++) work(round);
    long long before = allocated_bytes();
    for (long round = 0; round < rounds; round++) work(warm_up + round);
    long long growth = allocated_bytes() - before;
    if (growth > allowed) FAIL("%ld rounds left %lld more bytes allocated", rounds, growth);
}

#endif
