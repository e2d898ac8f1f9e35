/* Operations and their queues. A quality of service is kept, but Linux's scheduler does not know it. */
#ifndef ROBJC_MAC_FOUNDATION_NSOPERATION_H
#define ROBJC_MAC_FOUNDATION_NSOPERATION_H
#pragma GCC system_header

#import <Foundation/NSObject.h>

#define currentQueue robjc_untyped_currentQueue
#define dependencies robjc_untyped_dependencies
#define mainQueue robjc_untyped_mainQueue
#include_next <Foundation/NSOperation.h>
#undef currentQueue
#undef dependencies
#undef mainQueue

#import <Foundation/NSBackgroundActivityScheduler.h>

@interface NSOperation (RobjcMacTypes)
@property(readonly, getter=isCancelled) BOOL cancelled;
@property(readonly, getter=isConcurrent) BOOL concurrent;
@property(readonly, getter=isExecuting) BOOL executing;
@property(readonly, getter=isFinished) BOOL finished;
@property(readonly, getter=isReady) BOOL ready;
@property(readonly, copy) NSArray<NSOperation *> *dependencies;
@end

@interface NSOperation (RobjcMac)
@property(readonly, getter=isAsynchronous) BOOL asynchronous;
@property(copy) NSString *name;
@property NSQualityOfService qualityOfService;
@end

@interface NSOperationQueue (RobjcMacTypes)
@property(class, readonly) NSOperationQueue *currentQueue, *mainQueue;
@property(getter=isSuspended) BOOL suspended;
@end

@interface NSOperationQueue (RobjcMac)
@property NSQualityOfService qualityOfService;
@end

#endif
