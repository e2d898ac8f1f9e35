/* Part of <dispatch/dispatch.h>. */
#ifndef ROBJC_MAC_DISPATCH_GROUP_H
#define ROBJC_MAC_DISPATCH_GROUP_H

#include <dispatch/dispatch.h>

#endif
