/* Part of <dispatch/dispatch.h>. */
#ifndef ROBJC_MAC_DISPATCH_SOURCE_H
#define ROBJC_MAC_DISPATCH_SOURCE_H

#include <dispatch/dispatch.h>

#endif
