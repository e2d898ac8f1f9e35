/* Threads, and ways to put them in a known order. */
#ifndef THREADS_H
#define THREADS_H

#include <pthread.h>
#include <sched.h>
#include <stdint.h>

#include "check.h"

#define LOAD(variable) __atomic_load_n(&(variable), __ATOMIC_SEQ_CST)
#define STORE(variable, value) __atomic_store_n(&(variable), (value), __ATOMIC_SEQ_CST)
#define INCREMENT(variable) __atomic_add_fetch(&(variable), 1, __ATOMIC_SEQ_CST)

/* Sleeps between tries, so that the awaited thread gets a processor on a busy machine. */
#define AWAIT(...) do { while (!(__VA_ARGS__)) usleep(100); } while (0)

typedef void (*Job)(long index);

typedef struct {
    pthread_t thread;
    Job job;
    long index;
} Worker;

static inline void *worker_main(void *context) {
    Worker *worker = (Worker *)context;
    worker->job(worker->index);
    return NULL;
}

static inline Worker *start(Job job, long index) {
    Worker *worker = (Worker *)malloc(sizeof *worker);
    worker->job = job;
    worker->index = index;
    CHECK_EQ(pthread_create(&worker->thread, NULL, worker_main, worker), 0);
    return worker;
}

static inline void join(Worker *worker) {
    CHECK_EQ(pthread_join(worker->thread, NULL), 0);
    free(worker);
}

/* Runs job(0) to job(count - 1), each on a thread of its own. */
static inline void in_parallel(long count, Job job) {
    Worker **workers = (Worker **)malloc(count * sizeof *workers);
    for (long i = 0; i < count; i++) workers[i] = start(job, i);
    for (long i = 0; i < count; i++) join(workers[i]);
    free(workers);
}

/* Gives a thread that must stay blocked the time to show that it does not. No test needs the delay to pass. */
static inline void let_others_run(void) {
    usleep(20000);
}

#endif
