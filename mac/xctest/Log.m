// The lines that Xcode prints, which tools such as xcpretty read.

#import "Internal.h"
#import <time.h>

void XCTPrint(NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSString *line = [[[NSString alloc] initWithFormat:format arguments:arguments] stringByAppendingString:@"\n"];
    va_end(arguments);
    NSData *bytes = [line dataUsingEncoding:NSUTF8StringEncoding allowLossyConversion:YES];
    fwrite([bytes bytes], 1, [bytes length], stdout);
    fflush(stdout);
}

static NSString *timestamp(NSDate *date) {
    double exact = [date timeIntervalSince1970];
    time_t seconds = (time_t)exact;
    struct tm parts;
    char text[32];
    strftime(text, sizeof text, "%F %T", localtime_r(&seconds, &parts));
    return [NSString stringWithFormat:@"%s.%03d", text, (int)((exact - (double)seconds) * 1000)];
}

static NSString *counted(NSUInteger count, NSString *noun) {
    return [NSString stringWithFormat:@"%lu %@%s", (unsigned long)count, noun, count == 1 ? "" : "s"];
}

static void printIssue(XCTest *test, XCTIssue *issue) {
    XCTPrint(@"%@: error: %@ : %@", issue.xct_place, test.name, issue.compactDescription);
    for (XCTAttachment *attachment in issue.attachments) XCTPrint(@"    %@", attachment);
}

static void printExpectedFailure(XCTest *test, XCTExpectedFailure *failure) {
    XCTPrint(@"%@: Expected failure in %@: %@%s%@", failure.issue.xct_place, test.name, failure.issue.compactDescription,
             failure.failureReason ? " - Reason: " : "", failure.failureReason ?: @"");
}

@implementation XCTLogObserver

- (void)testSuiteWillStart:(XCTestSuite *)suite {
    XCTPrint(@"Test Suite '%@' started at %@.", suite.name, timestamp(suite.testRun.startDate));
}

- (void)testSuite:(XCTestSuite *)suite didRecordIssue:(XCTIssue *)issue {
    printIssue(suite, issue);
}

- (void)testSuite:(XCTestSuite *)suite didRecordExpectedFailure:(XCTExpectedFailure *)failure {
    printExpectedFailure(suite, failure);
}

- (void)testSuiteDidFinish:(XCTestSuite *)suite {
    XCTestRun *run = suite.testRun;
    NSString *skipped = run.skipCount ? [counted(run.skipCount, @"test") stringByAppendingString:@" skipped and "] : @"";
    XCTPrint(@"Test Suite '%@' %s at %@.", suite.name, run.hasSucceeded ? "passed" : "failed", timestamp(run.stopDate));
    XCTPrint(@"\t Executed %@, with %@%@ (%lu unexpected) in %.3f (%.3f) seconds", counted(run.executionCount, @"test"), skipped,
             counted(run.totalFailureCount, @"failure"), (unsigned long)run.unexpectedExceptionCount, run.testDuration, run.totalDuration);
}

- (void)testCaseWillStart:(XCTestCase *)test {
    XCTPrint(@"Test Case '%@' started.", test.name);
}

- (void)testCase:(XCTestCase *)test didRecordIssue:(XCTIssue *)issue {
    printIssue(test, issue);
}

- (void)testCase:(XCTestCase *)test didRecordExpectedFailure:(XCTExpectedFailure *)failure {
    printExpectedFailure(test, failure);
}

- (void)testCaseDidFinish:(XCTestCase *)test {
    XCTestRun *run = test.testRun;
    if (run.hasBeenSkipped) XCTPrint(@"%@: %@ : %@", run.xct_skip.xct_place, test.name, run.xct_skip.compactDescription);
    const char *verdict = !run.hasSucceeded ? "failed" : run.hasBeenSkipped ? "skipped" : "passed";
    XCTPrint(@"Test Case '%@' %s (%.3f seconds).", test.name, verdict, run.totalDuration);
}

@end
