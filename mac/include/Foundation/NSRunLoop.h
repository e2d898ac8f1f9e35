/* Run loops. */
#ifndef ROBJC_MAC_FOUNDATION_NSRUNLOOP_H
#define ROBJC_MAC_FOUNDATION_NSRUNLOOP_H
#pragma GCC system_header

#include_next <Foundation/NSRunLoop.h>

#include <CoreFoundation/CFRunLoop.h>

@interface NSRunLoop (RobjcMac)
- (CFRunLoopRef)getCFRunLoop CF_RETURNS_NOT_RETAINED;
- (void)performBlock:(void (^)(void))block;
- (void)performInModes:(NSArray<NSRunLoopMode> *)modes block:(void (^)(void))block;
@end

#endif
