// A test case's expectations. As a waiter's delegate, it turns each bad result into a failure.

#import "Internal.h"

static NSString *quoted(NSArray<XCTestExpectation *> *expectations) {
    return [NSString stringWithFormat:@"\"%@\"", [[expectations valueForKey:@"expectationDescription"] componentsJoinedByString:@"\", \""]];
}

static void fail(XCTestCase *test, NSString *format, ...) NS_FORMAT_FUNCTION(2, 3);
static void fail(XCTestCase *test, NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSString *text = [[NSString alloc] initWithFormat:format arguments:arguments];
    va_end(arguments);
    [test recordIssue:XCTMakeIssue(XCTIssueTypeAssertionFailure, text, nil, 0)];
}

static id track(XCTestCase *test, XCTestExpectation *expectation) {
    @synchronized(test.xct_expectations) {
        [test.xct_expectations addObject:expectation];
    }
    return expectation;
}

/// The test forgets all its expectations, and gives those that nothing has waited for.
static NSArray<XCTestExpectation *> *takeUnwaited(XCTestCase *test) {
    NSMutableArray *unwaited = [NSMutableArray array];
    @synchronized(test.xct_expectations) {
        for (XCTestExpectation *expectation in test.xct_expectations)
            if (!expectation.xct_wasWaitedFor) [unwaited addObject:expectation];
        [test.xct_expectations removeAllObjects];
    }
    return unwaited;
}

@implementation XCTestCase (Unwaited)

- (void)xct_finishExpectations {
    NSArray<XCTestExpectation *> *unwaited = takeUnwaited(self);
    [unwaited makeObjectsPerformSelector:@selector(xct_finish)];
    if ([unwaited count] && !self.testRun.hasBeenSkipped && !self.testRun.totalFailureCount)
        fail(self, @"Failed due to unwaited expectation%s %@.", [unwaited count] > 1 ? "s" : "", quoted(unwaited));
}

@end

@implementation XCTestCase (AsynchronousTesting)

- (XCTestExpectation *)expectationWithDescription:(NSString *)description {
    XCTestExpectation *expectation = [[XCTestExpectation alloc] initWithDescription:description];
    expectation.assertForOverFulfill = YES;
    return track(self, expectation);
}

- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object keyPath:(NSString *)keyPath expectedValue:(id)value {
    return track(self, [[XCTKVOExpectation alloc] initWithKeyPath:keyPath object:object expectedValue:value]);
}

- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                                     handler:(XCKeyValueObservingExpectationHandler)handler {
    XCTKVOExpectation *expectation = [[XCTKVOExpectation alloc] initWithKeyPath:keyPath object:object];
    expectation.handler = handler;
    return track(self, expectation);
}

- (XCTestExpectation *)expectationForNotification:(NSString *)name object:(id)object handler:(XCNotificationExpectationHandler)handler {
    return [self expectationForNotification:name object:object notificationCenter:[NSNotificationCenter defaultCenter] handler:handler];
}

- (XCTestExpectation *)expectationForNotification:(NSString *)name
                                           object:(id)object
                               notificationCenter:(NSNotificationCenter *)center
                                          handler:(XCNotificationExpectationHandler)handler {
    XCTNSNotificationExpectation *expectation = [[XCTNSNotificationExpectation alloc] initWithName:name object:object notificationCenter:center];
    expectation.handler = handler;
    return track(self, expectation);
}

- (XCTestExpectation *)expectationForPredicate:(NSPredicate *)predicate evaluatedWithObject:(id)object handler:(XCPredicateExpectationHandler)handler {
    XCTNSPredicateExpectation *expectation = [[XCTNSPredicateExpectation alloc] initWithPredicate:predicate object:object];
    expectation.handler = handler;
    return track(self, expectation);
}

- (void)waitForExpectationsWithTimeout:(NSTimeInterval)seconds handler:(XCWaitCompletionHandler)handler {
    XCTWaiterResult result = [[[XCTWaiter alloc] initWithDelegate:self] waitForExpectations:takeUnwaited(self) timeout:seconds];
    XCTestErrorCode code = result == XCTWaiterResultTimedOut ? XCTestErrorCodeTimeoutWhileWaiting : XCTestErrorCodeFailureWhileWaiting;
    if (handler) handler(result == XCTWaiterResultCompleted ? nil : [NSError errorWithDomain:XCTestErrorDomain code:code userInfo:nil]);
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations timeout:(NSTimeInterval)seconds enforceOrder:(BOOL)enforceOrder {
    [[[XCTWaiter alloc] initWithDelegate:self] waitForExpectations:expectations timeout:seconds enforceOrder:enforceOrder];
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations timeout:(NSTimeInterval)seconds {
    [self waitForExpectations:expectations timeout:seconds enforceOrder:NO];
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations enforceOrder:(BOOL)enforceOrder {
    [self waitForExpectations:expectations timeout:INFINITY enforceOrder:enforceOrder];
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations {
    [self waitForExpectations:expectations enforceOrder:NO];
}

- (void)waiter:(XCTWaiter *)waiter didTimeoutWithUnfulfilledExpectations:(NSArray<XCTestExpectation *> *)expectations {
    fail(self, @"Asynchronous wait failed: Exceeded timeout of %g seconds, with unfulfilled expectations: %@.", waiter.xct_timeout,
         quoted(expectations));
}

- (void)waiter:(XCTWaiter *)waiter
    fulfillmentDidViolateOrderingConstraintsForExpectation:(XCTestExpectation *)expectation
                                       requiredExpectation:(XCTestExpectation *)required {
    fail(self, @"Failed due to expectation fulfilled in incorrect order: requires \"%@\", actually fulfilled \"%@\".", required, expectation);
}

- (void)waiter:(XCTWaiter *)waiter didFulfillInvertedExpectation:(XCTestExpectation *)expectation {
    fail(self, @"Fulfilled inverted expectation \"%@\".", expectation);
}

- (void)nestedWaiter:(XCTWaiter *)waiter wasInterruptedByTimedOutWaiter:(XCTWaiter *)outerWaiter {
    fail(self, @"Asynchronous wait failed: interrupted by the timeout of an outer wait, after %g seconds.", outerWaiter.xct_timeout);
}

@end
