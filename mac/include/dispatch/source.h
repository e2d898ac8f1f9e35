/* Part of <dispatch/dispatch.h>. */
#ifndef ROBJC_MAC_DISPATCH_SOURCE_H
#define ROBJC_MAC_DISPATCH_SOURCE_H
#pragma GCC system_header

#include <dispatch/dispatch.h>

#endif
