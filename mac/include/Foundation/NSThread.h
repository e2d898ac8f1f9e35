/* Threads. */
#ifndef ROBJC_MAC_FOUNDATION_NSTHREAD_H
#define ROBJC_MAC_FOUNDATION_NSTHREAD_H
#pragma GCC system_header

#include_next <Foundation/NSThread.h>

#import <Foundation/NSBackgroundActivityScheduler.h>

@interface NSThread (RobjcMacTypes)
@property(readonly, getter=isCancelled) BOOL cancelled;
@property(readonly, getter=isExecuting) BOOL executing;
@property(readonly, getter=isFinished) BOOL finished;
@end

@interface NSThread (RobjcMac)
@property NSQualityOfService qualityOfService;
+ (void)detachNewThreadWithBlock:(void (^)(void))block;
- (instancetype)initWithBlock:(void (^)(void))block;
@end

#endif
