// Fibers may yield inside -dealloc, finish in any order, and have their stacks freed.
//@ needs: arc foundation
//@ no-sanitizers: they must be told of each change of stack
//@ no-valgrind: it must be told of each change of stack
#include <sys/mman.h>
#include <ucontext.h>

#include "Mortal.h"

enum { STACK = 1 << 18 };
static ucontext_t scheduler, fibers[2];
static int current;
static __weak Mortal *watched[2];

static void yield(__unsafe_unretained id object) { swapcontext(&fibers[current], &scheduler); }

static void body(void) {
    __attribute__((objc_precise_lifetime)) Mortal *mortal = [Mortal new];
    watched[current] = mortal;
}

int main(void) {
    onDealloc = yield;
    for (int i = 0; i < 2; i++) {
        getcontext(&fibers[i]);
        fibers[i].uc_stack.ss_sp = mmap(NULL, STACK, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        fibers[i].uc_stack.ss_size = STACK;
        fibers[i].uc_link = &scheduler;
        makecontext(&fibers[i], body, 0);
    }
    for (int round = 0; round < 2; round++) {
        for (current = 0; current < 2; current++) swapcontext(&scheduler, &fibers[current]);
        CHECK(deaths == 2 && !watched[0] && !watched[1]);
    }
    for (int i = 0; i < 2; i++) munmap(fibers[i].uc_stack.ss_sp, STACK);
    onDealloc = NULL;
    __attribute__((objc_precise_lifetime)) Mortal *later = [Mortal new];
    watched[0] = later;
    CHECK(watched[0] == later);
    return 0;
}
