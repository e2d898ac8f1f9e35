/* Another name for <pthread.h>. */
#ifndef ROBJC_MAC_PTHREAD_PTHREAD_H
#define ROBJC_MAC_PTHREAD_PTHREAD_H
#pragma GCC system_header

#include <pthread.h>

#endif
