/* Progress. */
#ifndef ROBJC_MAC_FOUNDATION_NSPROGRESS_H
#define ROBJC_MAC_FOUNDATION_NSPROGRESS_H
#pragma GCC system_header

#include_next <Foundation/NSProgress.h>

@interface NSProgress (RobjcMacTypes)
@property(getter=isCancellable) BOOL cancellable;
@property(readonly, getter=isCancelled) BOOL cancelled;
@property(readonly, getter=isFinished) BOOL finished;
@property(readonly, getter=isIndeterminate) BOOL indeterminate;
@property(getter=isPausable) BOOL pausable;
@property(readonly, getter=isPaused) BOOL paused;
@end

#endif
