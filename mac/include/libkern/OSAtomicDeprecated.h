/* Another name for <libkern/OSAtomic.h>. */
#ifndef ROBJC_MAC_LIBKERN_OSATOMICDEPRECATED_H
#define ROBJC_MAC_LIBKERN_OSATOMICDEPRECATED_H
#pragma GCC system_header

#include <libkern/OSAtomic.h>

#endif
