// Darwin's additions to POSIX threads.
#define _GNU_SOURCE
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

int pthread_main_np(void) { return gettid() == getpid(); }

int(pthread_threadid_np)(pthread_t thread, uint64_t *identifier) {
    if (!identifier) return EINVAL;
    // glibc tells another thread's id only as part of its processor clock: the complement, above three bits of flags.
    clockid_t clock;
    int error = pthread_getcpuclockid(thread ? thread : pthread_self(), &clock);
    if (!error) *identifier = (uint64_t)~(clock >> 3);
    return error;
}

unsigned int pthread_mach_thread_np(pthread_t thread) {
    uint64_t identifier = 0;
    pthread_threadid_np(thread, &identifier);
    return (unsigned int)identifier;
}

static size_t getStack(pthread_t thread, void **lowest) {
    pthread_attr_t attributes;
    size_t size = 0;
    *lowest = NULL;
    if (pthread_getattr_np(thread, &attributes) != 0) return 0;
    pthread_attr_getstack(&attributes, lowest, &size);
    pthread_attr_destroy(&attributes);
    return size;
}

void *pthread_get_stackaddr_np(pthread_t thread) {
    void *lowest;
    size_t size = getStack(thread, &lowest);
    return (char *)lowest + size;
}

size_t pthread_get_stacksize_np(pthread_t thread) {
    void *lowest;
    return getStack(thread, &lowest);
}

int pthread_cond_timedwait_relative_np(pthread_cond_t *condition, pthread_mutex_t *mutex, const struct timespec *wait) {
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    long nanoseconds = until.tv_nsec + wait->tv_nsec;
    until.tv_sec += wait->tv_sec + nanoseconds / 1000000000;
    until.tv_nsec = nanoseconds % 1000000000;
    return pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, &until);
}

void pthread_yield_np(void) { sched_yield(); }

int robjc_pthread_setname_np(const char *name) {
    char shortened[16];
    snprintf(shortened, sizeof shortened, "%s", name);
    return pthread_setname_np(pthread_self(), shortened);
}
