/* Part of <dispatch/dispatch.h>. */
#ifndef ROBJC_MAC_DISPATCH_ONCE_H
#define ROBJC_MAC_DISPATCH_ONCE_H

#include <dispatch/dispatch.h>

#endif
