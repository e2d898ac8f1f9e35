// Run loops. A CFRunLoopRef is an NSRunLoop, which only its own thread may use, so work reaches it through that thread.
#import <Foundation/Foundation.h>
#include <objc/runtime.h>
#include <sys/eventfd.h>

static char threadKey;
// Set while the innermost CFRunLoopRunInMode of this thread should return.
static __thread bool stopped;

CFRunLoopRef CFRunLoopGetMain(void) { return (CFRunLoopRef)NSRunLoop.mainRunLoop; }

CFRunLoopRef CFRunLoopGetCurrent(void) {
    NSRunLoop *loop = NSRunLoop.currentRunLoop;
    // Foundation takes the loop from a thread that ends, so this is no lasting cycle.
    if (!objc_getAssociatedObject(loop, &threadKey)) {
        objc_setAssociatedObject(loop, &threadKey, NSThread.currentThread, OBJC_ASSOCIATION_RETAIN);
    }
    return (CFRunLoopRef)loop;
}

// A timer gives the loop a reason to wait.
static void waitWithoutSources(NSRunLoop *loop, NSString *mode, NSDate *limit) {
    NSTimer *timer = [NSTimer timerWithTimeInterval:1e9 target:loop selector:@selector(self) userInfo:nil repeats:NO];
    [loop addTimer:timer forMode:mode];
    [loop runMode:mode beforeDate:limit];
    [timer invalidate];
}

CFRunLoopRunResult CFRunLoopRunInMode(CFRunLoopMode mode, CFTimeInterval seconds, Boolean returnAfterSource) {
    NSRunLoop *loop = (id)CFRunLoopGetCurrent();
    CFAbsoluteTime end = CFAbsoluteTimeGetCurrent() + seconds;
    for (stopped = false;;) {
        @autoreleasepool {
            NSDate *limit = [NSDate dateWithTimeIntervalSinceReferenceDate:end];
            if (![loop runMode:(id)mode beforeDate:limit]) {
                // A Mac's main run loop always has a source, the main queue.
                if (!stopped && loop != NSRunLoop.mainRunLoop) return kCFRunLoopRunFinished;
                if (!stopped) waitWithoutSources(loop, (id)mode, limit);
            }
        }
        if (stopped) return stopped = false, kCFRunLoopRunStopped;
        if (CFAbsoluteTimeGetCurrent() >= end) return kCFRunLoopRunTimedOut;
        if (returnAfterSource) return kCFRunLoopRunHandledSource;
    }
}

void CFRunLoopRun(void) { CFRunLoopRunInMode(kCFRunLoopDefaultMode, 1e10, false); }

// Ends one wait of this thread's run loop, which only a descriptor that is ready does.
@interface RobjcRunLoopWaker : NSObject <RunLoopEvents>
@end

@implementation RobjcRunLoopWaker
- (void)receivedEvent:(void *)descriptor type:(RunLoopEventType)type extra:(void *)extra forMode:(NSString *)mode {
    [NSRunLoop.currentRunLoop removeEvent:descriptor type:type forMode:mode all:YES];
}
@end

void CFRunLoopWakeUp(CFRunLoopRef reference) {
    static RobjcRunLoopWaker *waker;
    static intptr_t alwaysReady;
    NSRunLoop *loop = (id)reference;
    if (loop != NSRunLoop.currentRunLoop) return CFRunLoopPerformBlock(reference, kCFRunLoopCommonModes, ^{});
    @synchronized(RobjcRunLoopWaker.class) {
        if (!waker) waker = [RobjcRunLoopWaker new], alwaysReady = eventfd(1, EFD_CLOEXEC);
    }
    if (loop.currentMode) [loop addEvent:(void *)alwaysReady type:ET_RDESC watcher:waker forMode:loop.currentMode];
}

void CFRunLoopStop(CFRunLoopRef loop) {
    if ((id)loop != NSRunLoop.currentRunLoop) return CFRunLoopPerformBlock(loop, kCFRunLoopCommonModes, ^{ CFRunLoopStop(loop); });
    stopped = true;
    CFRunLoopWakeUp(loop);
}

void CFRunLoopPerformBlock(CFRunLoopRef loop, CFTypeRef modeOrModes, void (^block)(void)) {
    [(NSRunLoop *)loop performInModes:[(id)modeOrModes isKindOfClass:NSArray.class] ? (id)modeOrModes : @[(id)modeOrModes] block:block];
}

@implementation NSRunLoop (RobjcMac)
- (CFRunLoopRef)getCFRunLoop { return self == NSRunLoop.currentRunLoop ? CFRunLoopGetCurrent() : (CFRunLoopRef)self; }
- (void)performBlock:(void (^)(void))block { [self performInModes:@[NSDefaultRunLoopMode] block:block]; }
- (void)robjc_call:(void (^)(void))block { block(); }

- (void)performInModes:(NSArray<NSRunLoopMode> *)modes block:(void (^)(void))block {
    block = [[block copy] autorelease];
    NSThread *thread = self == NSRunLoop.mainRunLoop ? NSThread.mainThread : objc_getAssociatedObject((id)[self getCFRunLoop], &threadKey);
    if (!thread) {
        [self performSelector:@selector(robjc_call:) target:self argument:block order:0 modes:modes];
    } else if (!thread.isFinished) {
        [self performSelector:@selector(robjc_call:) onThread:thread withObject:block waitUntilDone:NO modes:modes];
    }
}
@end
