/* Running and stopping a thread's NSRunLoop. There are no sources or observers. */
#ifndef ROBJC_MAC_COREFOUNDATION_CFRUNLOOP_H
#define ROBJC_MAC_COREFOUNDATION_CFRUNLOOP_H
#pragma GCC system_header

#include <CoreFoundation/CFString.h>

CF_EXTERN_C_BEGIN
CF_IMPLICIT_BRIDGING_ENABLED

typedef struct CF_BRIDGED_MUTABLE_TYPE(id) __CFRunLoop *CFRunLoopRef;
typedef CFStringRef CFRunLoopMode;
#define kCFRunLoopDefaultMode CFSTR("NSDefaultRunLoopMode")
#define kCFRunLoopCommonModes CFSTR("NSRunLoopCommonModes")

typedef SInt32 CFRunLoopRunResult;
enum { kCFRunLoopRunFinished = 1, kCFRunLoopRunStopped, kCFRunLoopRunTimedOut, kCFRunLoopRunHandledSource };

CFRunLoopRef CFRunLoopGetCurrent(void);
CFRunLoopRef CFRunLoopGetMain(void);
void CFRunLoopRun(void);
CFRunLoopRunResult CFRunLoopRunInMode(CFRunLoopMode mode, CFTimeInterval seconds, Boolean returnAfterSource);
void CFRunLoopStop(CFRunLoopRef loop);
void CFRunLoopWakeUp(CFRunLoopRef loop);
void CFRunLoopPerformBlock(CFRunLoopRef loop, CFTypeRef modeOrModes, void (^block)(void));

CF_IMPLICIT_BRIDGING_DISABLED
CF_EXTERN_C_END

#endif
