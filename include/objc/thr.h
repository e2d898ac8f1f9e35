/* The threads, mutexes and condition variables of GCC's runtime. */
#ifndef ROBJC_THR_H
#define ROBJC_THR_H

#include "objc.h"

#define OBJC_THREAD_LOW_PRIORITY 0
#define OBJC_THREAD_BACKGROUND_PRIORITY 1
#define OBJC_THREAD_INTERACTIVE_PRIORITY 2

typedef void *objc_thread_t;

/* Called when the process first starts a thread through objc_thread_detach. */
typedef void (*objc_thread_callback)(void);

/* A recursive mutex. */
typedef struct objc_mutex {
    volatile objc_thread_t owner;
    volatile int depth;
    void *backend;
} *objc_mutex_t;

typedef struct objc_condition {
    void *backend;
} *objc_condition_t;

#ifdef __linux__
OBJC_EXPORT int __objc_thread_exit_status;
#endif

#include <objc/generated/thr.h>

#endif
