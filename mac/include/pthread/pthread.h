/* Another name for <pthread.h>. */
#ifndef ROBJC_MAC_PTHREAD_PTHREAD_H
#define ROBJC_MAC_PTHREAD_PTHREAD_H

#include <pthread.h>

#endif
