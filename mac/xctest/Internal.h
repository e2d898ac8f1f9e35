// What XCTest's files share. Methods start with `xct_`, so that those of a subclass cannot clash with them.

#import <XCTest/XCTest.h>

#pragma GCC visibility push(hidden)

/// Seconds on a clock that never goes back.
NSTimeInterval XCTNow(void);

/// Writes a line of the log.
void XCTPrint(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);

/// The innermost test case or suite that is running.
XCTest *XCTCurrentTest(void);

/// Records an issue in `test`, or with nil in the current one.
void XCTRecord(XCTest *test, XCTIssue *issue);

XCTIssue *XCTMakeIssue(XCTIssueType type, NSString *description, NSString *file, NSUInteger line);

/// Runs one part of a test, and records what it throws. False if it did not reach its end.
BOOL XCTRunGuarded(XCTest *test, XCT_NOESCAPE void (^part)(void));

/// Whether an exception thrown here would reach XCTRunGuarded without crossing a run loop, which may swallow it.
BOOL XCTCanUnwind(void);

/// Ends the present part of the test, at once or when the wait in progress returns.
void XCTInterrupt(void);

/// Whether XCTInterrupt waits for this thread to leave its run loop.
BOOL XCTIsInterrupted(void);

/// Has this thread's innermost waiter look at its state again.
void XCTWakeWaiter(void);

/// Runs `body`, which runs a run loop.
void XCTRunWaiting(XCT_NOESCAPE void (^body)(void));

/// Throws as Xcode does for a misuse, or records a failure where nothing would catch that.
void XCTReportMisuse(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);

/// Whether the issue was expected, in which case the observers have been told.
BOOL XCTAbsorbExpectedFailure(XCTest *test, XCTIssue *issue);

/// Runs a test's `body`. What XCTExpectFailure declares meanwhile ends with it.
void XCTScopeExpectedFailures(XCTest *test, XCT_NOESCAPE void (^body)(void));

/// Calls `tell` with each observer that has the method. The end of something is told last observer first.
void XCTTellObservers(SEL method, BOOL isEnd, XCT_NOESCAPE void (^tell)(id<XCTestObservation> observer));

/// Makes `folder` the bundle of the program's classes. Nil if it cannot be read.
NSBundle *XCTInstallTestBundle(NSString *folder);

/// Has a signal or an `exit` reported as the failure of the running test. `last` is then called, perhaps in a signal handler.
void XCTWatchForCrashes(void (*last)(const char *cause));
void XCTStopWatchingForCrashes(void);

#pragma GCC visibility pop

@interface XCTest ()
@property(readwrite) XCTestRun *testRun;
/// Starts `run`, calls `body` as the current test, and stops `run`.
- (void)xct_perform:(XCTestRun *)run body:(XCT_NOESCAPE void (^)(void))body;
@end

@interface XCTestCase ()
/// The test method's name.
@property(readonly) NSString *xct_method;
/// Those that the test must wait for. Lock it to use it.
@property(readonly) NSMutableArray<XCTestExpectation *> *xct_expectations;
@end

@interface XCTestCase (Discovery)
+ (NSArray<Class> *)allSubclasses;
@end

@interface XCTestCase (Unwaited)
- (void)xct_finishExpectations;
@end

@interface XCTestSuite ()
/// Drops the test cases that `keeps` refuses, and the suites that this leaves empty.
- (void)xct_filter:(XCT_NOESCAPE BOOL (^)(XCTestCase *test, XCTestSuite *suite))keeps;
@end

@interface XCTestRun ()
/// Why and where the test was skipped.
@property XCTIssue *xct_skip;
@property(readonly) NSArray<XCTIssue *> *xct_issues;
@end

@interface XCTIssue ()
@property(readonly) NSString *xct_file;
@property(readonly) NSUInteger xct_line;
/// Whether an assertion made it, which is what XCTest's counts mean by expected.
@property(readonly) BOOL xct_isExpected;
/// `file:line`.
@property(readonly) NSString *xct_place;
@end

@interface XCTSourceCodeLocation ()
/// As the compiler gave it, which may be relative.
@property(readonly) NSString *xct_path;
@end

@interface XCTAttachment ()
@property(readonly) NSData *xct_payload;
@end

@interface XCTestExpectation ()
/// Its place among all fulfillments, from 1. Zero while it is not fulfilled.
@property(readonly) uint64_t xct_order;
@property(readonly) BOOL xct_wasWaitedFor;
/// `wake` is called on fulfillment, until -xct_finish.
- (void)xct_beginWait:(void (^)(void))wake;
/// Looks at a condition that sends no news. Returns whether it needs to be called again.
- (BOOL)xct_poll;
/// Stops observing.
- (void)xct_finish;
@end

@interface XCTWaiter ()
@property(readonly) NSTimeInterval xct_timeout;
@end

/// Prints Xcode's lines.
@interface XCTLogObserver : NSObject <XCTestObservation>
@end

/// Writes a JUnit report to a file.
@interface XCTJUnitObserver : NSObject <XCTestObservation>
/// Nil, with `errno` set, if the file cannot be made.
- (instancetype)initWithPath:(const char *)path;
/// False, with `errno` set, if writing fails.
- (BOOL)finish;
@end

/// Writes the report with the running test as an error. A signal handler may call it.
__attribute__((visibility("hidden"))) void XCTWriteJUnitAfterCrash(const char *cause);
