// Observers of run loops. Once one has been added, two of NSRunLoop's methods tell them what the loop does.
#import <Foundation/Foundation.h>
#include <objc/runtime.h>
#include <pthread.h>

@interface RobjcRunLoopObserver : NSObject {
@public
    CFOptionFlags _activities;
    CFIndex _order;
    BOOL _repeats, _isFiring;
    // Where it is added. Guarded, like the list, by the class.
    NSRunLoop *_loop;
    NSMutableSet *_modes;
}
// Nil once the observer is invalid.
@property(copy) void (^handler)(CFRunLoopObserverRef, CFRunLoopActivity);
@end

@implementation RobjcRunLoopObserver
- (void)dealloc {
    [_handler release];
    [_modes release];
    [super dealloc];
}
@end

static char observersKey;

// Foundation sets the current mode only further in, and a handler that wakes or stops the loop needs it.
static NSString **currentModeOf(NSRunLoop *loop) {
    return (NSString **)((char *)loop + ivar_getOffset(class_getInstanceVariable(NSRunLoop.class, "_currentMode")));
}

static void notify(NSRunLoop *loop, NSString *mode, CFRunLoopActivity activity) {
    NSMutableArray<RobjcRunLoopObserver *> *observers = objc_getAssociatedObject(loop, &observersKey);
    if (!observers) return;
    @autoreleasepool {
        NSMutableArray *due = [NSMutableArray array];
        @synchronized(RobjcRunLoopObserver.class) {
            for (RobjcRunLoopObserver *observer in observers) {
                BOOL isCommon = [mode isEqual:NSDefaultRunLoopMode] && [observer->_modes containsObject:NSRunLoopCommonModes];
                if (observer->_activities & activity && (isCommon || [observer->_modes containsObject:mode])) [due addObject:observer];
            }
        }
        for (RobjcRunLoopObserver *observer in due) {
            void (^handler)(CFRunLoopObserverRef, CFRunLoopActivity) = observer.handler;
            if (!handler || observer->_isFiring || observer->_loop != loop) continue;
            NSString **currentMode = currentModeOf(loop), *outerMode = *currentMode;
            observer->_isFiring = YES, *currentMode = mode;
            @try {
                handler((CFRunLoopObserverRef)observer, activity);
            } @finally {
                observer->_isFiring = NO, *currentMode = outerMode;
            }
            if (!observer->_repeats) CFRunLoopObserverInvalidate((CFRunLoopObserverRef)observer);
        }
    }
}

static BOOL (*runMode)(NSRunLoop *, SEL, NSString *, NSDate *);
static void (*acceptInput)(NSRunLoop *, SEL, NSString *, NSDate *);

static BOOL observedRunMode(NSRunLoop *loop, SEL selector, NSString *mode, NSDate *limit) {
    notify(loop, mode, kCFRunLoopEntry);
    notify(loop, mode, kCFRunLoopBeforeTimers);
    notify(loop, mode, kCFRunLoopBeforeSources);
    BOOL ran = runMode(loop, selector, mode, limit);
    notify(loop, mode, kCFRunLoopExit);
    return ran;
}

static void observedAcceptInput(NSRunLoop *loop, SEL selector, NSString *mode, NSDate *limit) {
    notify(loop, mode, kCFRunLoopBeforeWaiting);
    acceptInput(loop, selector, mode, limit);
    notify(loop, mode, kCFRunLoopAfterWaiting);
}

static void observeRunLoops(void) {
    Method run = class_getInstanceMethod(NSRunLoop.class, @selector(runMode:beforeDate:));
    Method accept = class_getInstanceMethod(NSRunLoop.class, @selector(acceptInputForMode:beforeDate:));
    runMode = (void *)method_getImplementation(run);
    acceptInput = (void *)method_getImplementation(accept);
    method_setImplementation(run, (IMP)observedRunMode);
    method_setImplementation(accept, (IMP)observedAcceptInput);
}

CFRunLoopObserverRef CFRunLoopObserverCreateWithHandler(CFAllocatorRef allocator, CFOptionFlags activities, Boolean repeats,
                                                        CFIndex order, void (^handler)(CFRunLoopObserverRef, CFRunLoopActivity)) {
    RobjcRunLoopObserver *observer = [RobjcRunLoopObserver new];
    observer->_activities = activities, observer->_order = order, observer->_repeats = repeats;
    observer->_modes = [NSMutableSet new];
    observer.handler = handler;
    return (CFRunLoopObserverRef)observer;
}

void CFRunLoopAddObserver(CFRunLoopRef reference, CFRunLoopObserverRef added, CFRunLoopMode mode) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, observeRunLoops);
    RobjcRunLoopObserver *observer = (id)added;
    NSRunLoop *loop = (id)reference;
    @synchronized(RobjcRunLoopObserver.class) {
        if (observer->_loop && observer->_loop != loop) return;
        [observer->_modes addObject:(id)mode];
        if (observer->_loop) return;
        observer->_loop = [loop retain];
        NSMutableArray<RobjcRunLoopObserver *> *observers = objc_getAssociatedObject(loop, &observersKey);
        if (!observers) objc_setAssociatedObject(loop, &observersKey, observers = [NSMutableArray array], OBJC_ASSOCIATION_RETAIN);
        NSUInteger index = observers.count;
        while (index > 0 && observers[index - 1]->_order > observer->_order) index--;
        [observers insertObject:observer atIndex:index];
    }
}

static void leaveLoop(RobjcRunLoopObserver *observer) {
    NSRunLoop *loop = [observer->_loop autorelease];
    observer->_loop = nil;
    if (loop) [objc_getAssociatedObject(loop, &observersKey) removeObjectIdenticalTo:observer];
}

void CFRunLoopRemoveObserver(CFRunLoopRef loop, CFRunLoopObserverRef removed, CFRunLoopMode mode) {
    RobjcRunLoopObserver *observer = (id)removed;
    @synchronized(RobjcRunLoopObserver.class) {
        if (observer->_loop != (id)loop) return;
        [observer->_modes removeObject:(id)mode];
        if (!observer->_modes.count) leaveLoop(observer);
    }
}

void CFRunLoopObserverInvalidate(CFRunLoopObserverRef invalid) {
    RobjcRunLoopObserver *observer = [[(id)invalid retain] autorelease];
    observer.handler = nil;
    @synchronized(RobjcRunLoopObserver.class) {
        leaveLoop(observer);
    }
}
