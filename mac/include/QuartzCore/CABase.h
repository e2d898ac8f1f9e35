/* Core Animation's clock, which code with no user interface uses too. */
#ifndef ROBJC_MAC_QUARTZCORE_CABASE_H
#define ROBJC_MAC_QUARTZCORE_CABASE_H
#pragma GCC system_header

#include <CoreFoundation/CFDate.h>
#include <mach/mach_time.h>

CF_INLINE CFTimeInterval CACurrentMediaTime(void) { return mach_absolute_time() / 1e9; }

#endif
