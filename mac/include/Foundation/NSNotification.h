/* Notifications. */
#ifndef ROBJC_MAC_FOUNDATION_NSNOTIFICATION_H
#define ROBJC_MAC_FOUNDATION_NSNOTIFICATION_H
#pragma GCC system_header

#include_next <Foundation/NSNotification.h>

@interface NSNotification (RobjcMac)
- (instancetype)initWithName:(NSNotificationName)name object:(id)object userInfo:(NSDictionary *)userInfo;
@end

#endif
