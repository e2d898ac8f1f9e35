/* glibc's header, with Darwin's additions. */
#ifndef ROBJC_MAC_PTHREAD_H
#define ROBJC_MAC_PTHREAD_H

#pragma GCC system_header
#include_next <pthread.h>
#include <stdint.h>
#include <sys/qos.h>

#define PTHREAD_RECURSIVE_MUTEX_INITIALIZER {{__PTHREAD_MUTEX_INITIALIZER(PTHREAD_MUTEX_RECURSIVE_NP)}}
#define PTHREAD_ERRORCHECK_MUTEX_INITIALIZER {{__PTHREAD_MUTEX_INITIALIZER(PTHREAD_MUTEX_ERRORCHECK_NP)}}

__BEGIN_DECLS
int pthread_main_np(void);
/* A null thread stands for the calling one. */
int pthread_threadid_np(pthread_t thread, uint64_t *identifier);
#define pthread_threadid_np(thread, identifier) pthread_threadid_np((pthread_t)(thread), identifier)
unsigned int pthread_mach_thread_np(pthread_t thread);
/* The stack's highest address. */
void *pthread_get_stackaddr_np(pthread_t thread);
size_t pthread_get_stacksize_np(pthread_t thread);
int pthread_cond_timedwait_relative_np(pthread_cond_t *condition, pthread_mutex_t *mutex, const struct timespec *wait);
void pthread_yield_np(void);

#ifndef __USE_GNU
int pthread_getname_np(pthread_t thread, char *name, size_t size);
int pthread_setname_np(pthread_t thread, const char *name);
#endif
int robjc_pthread_setname_np(const char *name);
__END_DECLS

#ifdef __clang__
/* Darwin's names the calling thread. Linux keeps 15 bytes of the name. */
static __inline__ __attribute__((__overloadable__)) int pthread_setname_np(const char *name) {
    return robjc_pthread_setname_np(name);
}
#endif

#endif
