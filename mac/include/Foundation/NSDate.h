/* Dates. */
#ifndef ROBJC_MAC_FOUNDATION_NSDATE_H
#define ROBJC_MAC_FOUNDATION_NSDATE_H
#pragma GCC system_header

#include_next <Foundation/NSDate.h>

@interface NSDate (RobjcMac)
@property(class, readonly, copy) NSDate *now;
@end

#endif
