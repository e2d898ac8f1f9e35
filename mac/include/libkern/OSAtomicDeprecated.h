/* Another name for <libkern/OSAtomic.h>. */
#ifndef ROBJC_MAC_LIBKERN_OSATOMICDEPRECATED_H
#define ROBJC_MAC_LIBKERN_OSATOMICDEPRECATED_H

#include <libkern/OSAtomic.h>

#endif
