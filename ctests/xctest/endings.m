// A test ends early by a skip, an exception, an error or a failure that it does not continue after, and is still torn down.
//@ abis: mac
//@ needs: arc blocks foundation
//@ link-flags: -lrobjc-xctest
//> <unknown>:0: error: -[T testError] : failed: caught error: "Error Domain=Domain Code=1 "no fixture" UserInfo={NSLocalizedDescriptionKey=no fixture}"
//> torn down
//> Test Case '-[T testError]' failed (T seconds).
//> <unknown>:0: error: -[T testException] : why (Name)
//> torn down
//> Test Case '-[T testException]' failed (T seconds).
//> FILE: Expected failure in -[T testExpected]: failed - Reason: known
//> torn down
//> Test Case '-[T testExpected]' passed (T seconds).
//> FILE: error: -[T testExpectedButOther] : failed
//> torn down
//> <unknown>:0: error: -[T testExpectedButOther] : Expected failure 'an error' but none recorded
//> Test Case '-[T testExpectedButOther]' failed (T seconds).
//> torn down
//> FILE: -[T testSkip] : Test skipped: (1 > 2) is false - not here
//> Test Case '-[T testSkip]' skipped (T seconds).
//> FILE: error: -[T testStop] : failed - first
//> torn down
//> Test Case '-[T testStop]' failed (T seconds).
//> FILE: error: -[T testStopWhileWaiting] : failed - in a timer
//> torn down
//> Test Case '-[T testStopWhileWaiting]' failed (T seconds).
//> Executed 7 tests, with 1 test skipped and 6 failures (2 unexpected) in T (T) seconds
//> FILE: -[Unfit testNever] : Test skipped - the whole class
//> Test Case '-[Unfit testNever]' skipped (T seconds).
//> Executed 1 test, with 1 test skipped and 0 failures (0 unexpected) in T (T) seconds
//> Executed 8 tests, with 2 tests skipped and 6 failures (2 unexpected) in T (T) seconds
//> Executed 8 tests, with 2 tests skipped and 6 failures (2 unexpected) in T (T) seconds
//> status 1
//> <unknown>:0: error: Unready : no class fixture (Name)
//> status 1
#include "Child.h"

@interface T : XCTestCase
@end

@implementation T
- (BOOL)setUpWithError:(NSError **)error {
    *error = [NSError errorWithDomain:@"Domain" code:1 userInfo:@{NSLocalizedDescriptionKey : @"no fixture"}];
    return ![self.name containsString:@"Error"];
}
- (void)tearDown { puts("torn down"); }
- (void)testError { XCTFail(); }
- (void)testException { [NSException raise:@"Name" format:@"why"]; }
- (void)testExpected {
    XCTExpectFailureInBlock(@"known", ^{ XCTFail(); });
    XCTExpectFailureWithOptions(@"flaky", [XCTExpectedFailureOptions nonStrictOptions]);
}
- (void)testExpectedButOther {
    XCTExpectedFailureOptions *options = [XCTExpectedFailureOptions new];
    options.issueMatcher = ^BOOL(XCTIssue *issue) { return issue.type == XCTIssueTypeThrownError; };
    XCTExpectFailureWithOptions(@"an error", options);
    XCTFail();
}
- (void)testSkip {
    XCTSkipIf(NO);
    XCTAssertNoThrow(XCTSkipUnless(1 > 2, @"not %s", "here"));
    XCTFail();
}
- (void)testStop {
    self.continueAfterFailure = NO;
    @try {
        XCTFail(@"first");
    } @catch (NSException *exception) {
    }
    XCTFail(@"second");
}
- (void)fail { XCTFail(@"in a timer"); }
- (void)testStopWhileWaiting {
    self.continueAfterFailure = NO;
    [self performSelector:@selector(fail) withObject:nil afterDelay:0];
    [self waitForExpectations:@[ [self expectationWithDescription:@"never"] ]];
    XCTFail(@"second");
}
@end

@interface Unfit : XCTestCase
@end

@implementation Unfit
+ (void)setUp { XCTSkip(@"the whole class"); }
- (void)testNever { XCTFail(); }
@end

@interface Unready : XCTestCase
@end

@implementation Unready
+ (void)setUp { [NSException raise:@"Name" format:@"no class fixture"]; }
- (void)testNever { XCTFail(); }
@end

static void runChildren(void) {
    run("^[^T]|seconds\\\\)", "T Unfit");
    run("error:", "Unready");
}
