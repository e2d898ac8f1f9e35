// Waiting for expectations, with the thread's run loop running.

#import "Internal.h"
#import <sys/eventfd.h>
#import <unistd.h>

static const NSTimeInterval pollInterval = 0.05;
/// The run loop is entered for at most this long, since a wait may have no deadline.
static const NSTimeInterval longestSleep = 3600;

/// The innermost waiter of this thread.
static __thread __unsafe_unretained XCTWaiter *innermost;

@interface XCTWaiter () <RunLoopEvents>
@end

@implementation XCTWaiter {
    NSArray<XCTestExpectation *> *_expectations;
    BOOL _enforcesOrder;
    NSTimeInterval _deadline;
    XCTWaiter *_outer;
    /// Wakes the run loop, and keeps one that has no other input from returning at once.
    int _wake;
}

void XCTWakeWaiter(void) {
    if (innermost) eventfd_write(innermost->_wake, 1);
}

- (instancetype)initWithDelegate:(id<XCTWaiterDelegate>)delegate {
    if ((self = [super init])) _delegate = delegate;
    return self;
}

- (NSArray<XCTestExpectation *> *)fulfilledExpectations {
    NSMutableArray<XCTestExpectation *> *fulfilled = [NSMutableArray array];
    for (XCTestExpectation *expectation in _expectations)
        if (expectation.xct_order) [fulfilled addObject:expectation];
    return [fulfilled sortedArrayUsingComparator:^NSComparisonResult(XCTestExpectation *a, XCTestExpectation *b) {
        return (a.xct_order > b.xct_order) - (a.xct_order < b.xct_order);
    }];
}

- (void)receivedEvent:(void *)descriptor type:(RunLoopEventType)type extra:(void *)extra forMode:(NSString *)mode {
    eventfd_t count;
    eventfd_read((int)(intptr_t)descriptor, &count);
}

/// The waiter, this one or one that it is nested in, whose time runs out first.
- (XCTWaiter *)xct_mostUrgent {
    XCTWaiter *outer = [_outer xct_mostUrgent];
    return outer && outer->_deadline < _deadline ? outer : self;
}

/// The result, once the delegate has heard of it, or 0 if the wait must go on.
- (XCTWaiterResult)xct_conclude {
    id<XCTWaiterDelegate> delegate = self.delegate;
    NSMutableArray<XCTestExpectation *> *unfulfilled = [NSMutableArray array];
    XCTestExpectation *previous;
    BOOL hasInverted = NO;
    for (XCTestExpectation *expectation in _expectations) {
        // Read before the previous one's, which another thread may fulfill in between.
        uint64_t order = expectation.xct_order;
        if (expectation.inverted) {
            hasInverted = YES;
            if (!order) continue;
            if ([delegate respondsToSelector:@selector(waiter:didFulfillInvertedExpectation:)])
                [delegate waiter:self didFulfillInvertedExpectation:expectation];
            return XCTWaiterResultInvertedFulfillment;
        }
        if (_enforcesOrder && order && previous && (!previous.xct_order || previous.xct_order > order)) {
            if ([delegate respondsToSelector:@selector(waiter:fulfillmentDidViolateOrderingConstraintsForExpectation:requiredExpectation:)])
                [delegate waiter:self fulfillmentDidViolateOrderingConstraintsForExpectation:expectation requiredExpectation:previous];
            return XCTWaiterResultIncorrectOrder;
        }
        if (!order) [unfulfilled addObject:expectation];
        previous = expectation;
    }
    if (![unfulfilled count] && !hasInverted) return XCTWaiterResultCompleted;
    if (XCTIsInterrupted()) return XCTWaiterResultInterrupted;

    XCTWaiter *urgent = [self xct_mostUrgent];
    if (XCTNow() < urgent->_deadline) return 0;
    if (urgent != self) {
        if ([delegate respondsToSelector:@selector(nestedWaiter:wasInterruptedByTimedOutWaiter:)])
            [delegate nestedWaiter:self wasInterruptedByTimedOutWaiter:urgent];
        return XCTWaiterResultInterrupted;
    }
    if (![unfulfilled count]) return XCTWaiterResultCompleted;
    if ([delegate respondsToSelector:@selector(waiter:didTimeoutWithUnfulfilledExpectations:)])
        [delegate waiter:self didTimeoutWithUnfulfilledExpectations:unfulfilled];
    return XCTWaiterResultTimedOut;
}

- (XCTWaiterResult)xct_runLoop:(NSRunLoop *)loop {
    // The first turn does not sleep. It lets work that is already queued run, even with a timeout of 0.
    for (NSTimeInterval sleep = 0;;) {
        @autoreleasepool {
            [loop runMode:NSDefaultRunLoopMode beforeDate:[[NSDate alloc] initWithTimeIntervalSinceNow:sleep]];
            BOOL polls = NO;
            for (XCTestExpectation *expectation in _expectations) polls |= [expectation xct_poll];
            XCTWaiterResult result = [self xct_conclude];
            if (result) return result;
            sleep = MIN([self xct_mostUrgent]->_deadline - XCTNow(), polls ? pollInterval : longestSleep);
        }
    }
}

- (XCTWaiterResult)xct_wait {
    int wake = _wake = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (wake < 0) [NSException raise:NSGenericException format:@"cannot wait for expectations: %s", strerror(errno)];
    NSRunLoop *loop = [NSRunLoop currentRunLoop];
    [loop addEvent:(void *)(intptr_t)wake type:ET_RDESC watcher:self forMode:NSDefaultRunLoopMode];
    _outer = innermost;
    innermost = self;
    for (XCTestExpectation *expectation in _expectations) [expectation xct_beginWait:^{ eventfd_write(wake, 1); }];
    @try {
        return [self xct_runLoop:loop];
    } @finally {
        for (XCTestExpectation *expectation in _expectations) [expectation xct_finish];
        innermost = _outer;
        _outer = nil;
        [loop removeEvent:(void *)(intptr_t)wake type:ET_RDESC forMode:NSDefaultRunLoopMode all:YES];
        close(wake);
    }
}

static NSString *misuseOf(NSArray<XCTestExpectation *> *expectations) {
    if (![expectations count]) return @"call made to wait without any expectations having been set.";
    if ([[NSSet setWithArray:expectations] count] < [expectations count])
        return @"each expectation can appear only once in the 'expectations' parameter.";
    for (XCTestExpectation *expectation in expectations)
        if (expectation.xct_wasWaitedFor)
            return [NSString stringWithFormat:@"expectations can only be waited on once, \"%@\" has already been waited on.", expectation];
    return nil;
}

- (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations timeout:(NSTimeInterval)seconds enforceOrder:(BOOL)enforceOrder {
    NSString *misuse = misuseOf(expectations);
    if (misuse) {
        XCTReportMisuse(@"%@", misuse);
        return XCTWaiterResultInterrupted;
    }
    _expectations = [expectations copy];
    _enforcesOrder = enforceOrder;
    _xct_timeout = seconds;
    _deadline = XCTNow() + seconds;
    __block XCTWaiterResult result;
    XCTRunWaiting(^{ result = [self xct_wait]; });
    return result;
}

- (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations timeout:(NSTimeInterval)seconds {
    return [self waitForExpectations:expectations timeout:seconds enforceOrder:NO];
}

- (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations enforceOrder:(BOOL)enforceOrder {
    return [self waitForExpectations:expectations timeout:INFINITY enforceOrder:enforceOrder];
}

- (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations {
    return [self waitForExpectations:expectations enforceOrder:NO];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations timeout:(NSTimeInterval)seconds enforceOrder:(BOOL)enforceOrder {
    return [(XCTWaiter *)[self new] waitForExpectations:expectations timeout:seconds enforceOrder:enforceOrder];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations timeout:(NSTimeInterval)seconds {
    return [self waitForExpectations:expectations timeout:seconds enforceOrder:NO];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations enforceOrder:(BOOL)enforceOrder {
    return [self waitForExpectations:expectations timeout:INFINITY enforceOrder:enforceOrder];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations {
    return [self waitForExpectations:expectations enforceOrder:NO];
}

@end
