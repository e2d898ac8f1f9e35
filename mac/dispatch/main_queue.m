// Runs the main queue. libdispatch signals its work on an eventfd, and drains it when the main thread calls back.
#import "wrapping.h"
#import <Foundation/NSRunLoop.h>
#import <Foundation/NSString.h>
#import <Foundation/NSThread.h>
#include <poll.h>
#include <pthread.h>
#include <sys/eventfd.h>

int _dispatch_get_main_queue_handle_4CF(void);
void _dispatch_main_queue_callback_4CF(void *unused);

static void drain(void) {
    eventfd_t count;
    eventfd_read(REAL(_dispatch_get_main_queue_handle_4CF)(), &count);
    @autoreleasepool {
        REAL(_dispatch_main_queue_callback_4CF)(NULL);
    }
}

@interface RobjcMainQueueWatcher : NSObject <RunLoopEvents>
@end

@implementation RobjcMainQueueWatcher
- (void)watch {
    void *handle = (void *)(intptr_t)REAL(_dispatch_get_main_queue_handle_4CF)();
    // The modes that are common on a Mac.
    NSString *modes[] = {NSDefaultRunLoopMode, @"NSEventTrackingRunLoopMode", @"NSModalPanelRunLoopMode"};
    for (size_t i = 0; i < sizeof modes / sizeof *modes; i++) {
        [NSRunLoop.currentRunLoop addEvent:handle type:ET_RDESC watcher:self forMode:modes[i]];
    }
}

- (void)receivedEvent:(void *)data type:(RunLoopEventType)type extra:(void *)extra forMode:(NSString *)mode {
    drain();
}
@end

void serveMainQueue(void) {
    static bool served;
    if (__atomic_load_n(&served, __ATOMIC_RELAXED) || __atomic_exchange_n(&served, true, __ATOMIC_RELAXED)) return;
    @autoreleasepool {
        RobjcMainQueueWatcher *watcher = [RobjcMainQueueWatcher new];
        if (pthread_main_np()) {
            [watcher watch];
        } else {
            [watcher performSelectorOnMainThread:@selector(watch) withObject:nil waitUntilDone:NO];
        }
    }
}

// libdispatch's own would end the main thread, which Foundation needs.
void dispatch_main(void) {
    if (!pthread_main_np()) {
        fputs("robjc: dispatch_main() was called on another thread than the main one\n", stderr);
        abort();
    }
    struct pollfd work = {.fd = REAL(_dispatch_get_main_queue_handle_4CF)(), .events = POLLIN};
    for (;;) {
        drain();
        poll(&work, 1, -1);
    }
}
