/* Standard folders. */
#ifndef ROBJC_MAC_FOUNDATION_NSPATHUTILITIES_H
#define ROBJC_MAC_FOUNDATION_NSPATHUTILITIES_H
#pragma GCC system_header

#include_next <Foundation/NSPathUtilities.h>

/* On a Mac the path ends with a slash, and code appends a name straight to it. */
#define NSTemporaryDirectory robjc_NSTemporaryDirectory
FOUNDATION_EXPORT NSString *NSTemporaryDirectory(void);

#endif
