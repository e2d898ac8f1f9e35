// Timers of run loops. A CFRunLoopTimerRef is an NSTimer.
#import <Foundation/Foundation.h>

static NSDate *dateAt(CFAbsoluteTime time) { return [NSDate dateWithTimeIntervalSinceReferenceDate:time]; }

CFRunLoopTimerRef CFRunLoopTimerCreateWithHandler(CFAllocatorRef allocator, CFAbsoluteTime first, CFTimeInterval interval,
                                                  CFOptionFlags flags, CFIndex order, void (^handler)(CFRunLoopTimerRef)) {
    @autoreleasepool {
        NSTimer *timer = [NSTimer timerWithTimeInterval:interval repeats:interval > 0 block:^(NSTimer *fired) { handler((CFRunLoopTimerRef)fired); }];
        timer.fireDate = dateAt(first);
        return (CFRunLoopTimerRef)[timer retain];
    }
}

CFAbsoluteTime CFRunLoopTimerGetNextFireDate(CFRunLoopTimerRef timer) { return [(NSTimer *)timer fireDate].timeIntervalSinceReferenceDate; }
void CFRunLoopTimerSetNextFireDate(CFRunLoopTimerRef timer, CFAbsoluteTime time) { [(NSTimer *)timer setFireDate:dateAt(time)]; }
Boolean CFRunLoopTimerIsValid(CFRunLoopTimerRef timer) { return [(NSTimer *)timer isValid]; }
void CFRunLoopTimerInvalidate(CFRunLoopTimerRef timer) { [(NSTimer *)timer invalidate]; }
// NSRunLoop has no other way to let go of a timer.
void CFRunLoopRemoveTimer(CFRunLoopRef loop, CFRunLoopTimerRef timer, CFRunLoopMode mode) { CFRunLoopTimerInvalidate(timer); }

void CFRunLoopAddTimer(CFRunLoopRef reference, CFRunLoopTimerRef added, CFRunLoopMode mode) {
    NSRunLoop *loop = (id)reference;
    NSTimer *timer = (id)added;
    NSString *name = (id)mode;
    if (loop == NSRunLoop.currentRunLoop) return [loop addTimer:timer forMode:name];
    [loop performInModes:@[name] block:^{ [loop addTimer:timer forMode:name]; }];
}
