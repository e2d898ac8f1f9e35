/* Part of <dispatch/dispatch.h>. */
#ifndef ROBJC_MAC_DISPATCH_QUEUE_H
#define ROBJC_MAC_DISPATCH_QUEUE_H

#include <dispatch/dispatch.h>

#endif
