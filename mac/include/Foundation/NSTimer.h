/* Timers. */
#ifndef ROBJC_MAC_FOUNDATION_NSTIMER_H
#define ROBJC_MAC_FOUNDATION_NSTIMER_H
#pragma GCC system_header

#include_next <Foundation/NSTimer.h>

@interface NSTimer (RobjcMacTypes)
@property(readonly, getter=isValid) BOOL valid;
@end

@interface NSTimer (RobjcMac)
/* Kept, but a timer does not use its leave to be late. */
@property NSTimeInterval tolerance;
@end

#endif
