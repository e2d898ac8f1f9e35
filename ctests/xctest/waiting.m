// Every kind of expectation is waited for with the run loop running, and each bad result is a failure.
//@ abis: mac
//@ needs: arc blocks foundation
//@ link-flags: -lrobjc-xctest
//@ no-tsan: it cannot see Foundation's retain counts, which order these threads
//> level 2, error 0
//> Test Case '-[T testAllKinds]' passed (T seconds).
//> <unknown>:0: error: -[T testInverted] : Fulfilled inverted expectation "loud".
//> <unknown>:0: error: -[T testMisuse] : API violation - call made to wait without any expectations having been set. (NSInternalInconsistencyException)
//> Test Case '-[T testNested]' passed (T seconds).
//> <unknown>:0: error: -[T testOrder] : Failed due to expectation fulfilled in incorrect order: requires "first", actually fulfilled "second".
//> <unknown>:0: error: -[T testTimeout] : Asynchronous wait failed: Exceeded timeout of 0.01 seconds, with unfulfilled expectations: "late".
//> code 0
//> <unknown>:0: error: -[T testUnwaited] : Failed due to unwaited expectation "forgotten".
//> status 1
#include "Child.h"

@interface T : XCTestCase
@property int level;
@end

static XCTestExpectation *named(NSString *name) {
    return [[XCTestExpectation alloc] initWithDescription:name];
}

@implementation T
- (void)raiseLevel {
    self.level++;
    [[NSNotificationCenter defaultCenter] postNotificationName:@"Raised" object:self];
}
- (void)testAllKinds {
    XCTestExpectation *twice = [self expectationWithDescription:@"twice"];
    twice.expectedFulfillmentCount = 2;
    [self keyValueObservingExpectationForObject:self keyPath:@"level" expectedValue:@2];
    [self expectationForNotification:@"Raised" object:self handler:^BOOL(NSNotification *note) { return self.level == 2; }];
    [self expectationForPredicate:[NSPredicate predicateWithFormat:@"level == 2"] evaluatedWithObject:self handler:nil];
    for (int i = 0; i < 2; i++) {
        [self performSelector:@selector(raiseLevel) withObject:nil afterDelay:0];
        [twice performSelectorInBackground:@selector(fulfill) withObject:nil];
    }
    [self waitForExpectationsWithTimeout:1000 handler:^(NSError *error) { printf("level %d, error %d\n", self.level, !!error); }];
}
- (void)testInverted {
    XCTestExpectation *quiet = named(@"quiet"), *loud = named(@"loud");
    quiet.inverted = loud.inverted = YES;
    [loud fulfill];
    [self waitForExpectations:@[ quiet ] timeout:0.01];
    [self waitForExpectations:@[ loud ] timeout:1000];
}
- (void)waitForever {
    XCTAssertEqual([XCTWaiter waitForExpectations:@[ named(@"inner") ]], XCTWaiterResultInterrupted);
}
- (void)testNested {
    [self performSelector:@selector(waitForever) withObject:nil afterDelay:0];
    XCTAssertEqual([XCTWaiter waitForExpectations:@[ named(@"outer") ] timeout:0.01], XCTWaiterResultTimedOut);
}
- (void)testMisuse {
    XCTestExpectation *once = [self expectationWithDescription:@"once"];
    [once fulfill];
    XCTAssertThrows([once fulfill]);
    [self waitForExpectations:@[ once ] timeout:0];
    XCTAssertThrows([self waitForExpectations:@[ once ] timeout:0]);
    [self waitForExpectationsWithTimeout:0 handler:nil];
}
- (void)testOrder {
    XCTestExpectation *first = named(@"first"), *second = named(@"second");
    [second fulfill];
    [first fulfill];
    [self waitForExpectations:@[ first, second ] timeout:1000 enforceOrder:YES];
}
- (void)testTimeout {
    [self expectationWithDescription:@"late"];
    [self waitForExpectationsWithTimeout:0.01 handler:^(NSError *error) { printf("code %d\n", error ? (int)[error code] : -1); }];
}
- (void)testUnwaited {
    [[self expectationWithDescription:@"forgotten"] fulfill];
}
@end

static void runChildren(void) {
    run("^(level|code)|error:|passed \\\\(", "");
}
