/* Part of <dispatch/dispatch.h>. */
#ifndef ROBJC_MAC_DISPATCH_SEMAPHORE_H
#define ROBJC_MAC_DISPATCH_SEMAPHORE_H
#pragma GCC system_header

#include <dispatch/dispatch.h>

#endif
