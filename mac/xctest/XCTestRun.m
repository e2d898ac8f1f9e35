// The results of tests. Starting, stopping and recording are what observers hear of.

#import "Internal.h"
#import <time.h>

NSTimeInterval XCTNow(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/// Not +[NSDate date], which a test may have replaced.
static NSDate *today(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return [[NSDate alloc] initWithTimeIntervalSince1970:(double)now.tv_sec + (double)now.tv_nsec / 1e9];
}

@implementation XCTestRun {
    NSTimeInterval _started, _stopped;
    NSMutableArray<XCTIssue *> *_issues;
}

+ (instancetype)testRunWithTest:(XCTest *)test {
    return [[self alloc] initWithTest:test];
}

- (instancetype)initWithTest:(XCTest *)test {
    if ((self = [super init])) {
        _test = test;
        _issues = [NSMutableArray new];
    }
    return self;
}

- (void)start {
    _startDate = today();
    _started = XCTNow();
}

- (void)stop {
    _stopped = XCTNow();
    _stopDate = today();
}

- (void)recordIssue:(XCTIssue *)issue {
    @synchronized(_issues) {
        [_issues addObject:[issue copy]];
    }
}

- (void)recordFailureWithDescription:(NSString *)description inFile:(NSString *)file atLine:(NSUInteger)line expected:(BOOL)expected {
    [self recordIssue:XCTMakeIssue(expected ? XCTIssueTypeAssertionFailure : XCTIssueTypeUncaughtException, description, file, line)];
}

- (NSArray<XCTIssue *> *)xct_issues {
    @synchronized(_issues) {
        return [_issues copy];
    }
}

- (NSUInteger)xct_countIssuesExpected:(BOOL)expected {
    NSUInteger count = 0;
    for (XCTIssue *issue in self.xct_issues) count += issue.xct_isExpected == expected;
    return count;
}

- (NSTimeInterval)totalDuration {
    return _startDate ? (_stopDate ? _stopped : XCTNow()) - _started : 0;
}

- (NSTimeInterval)testDuration {
    return self.totalDuration;
}

- (NSUInteger)testCaseCount {
    return _test.testCaseCount;
}

- (NSUInteger)executionCount {
    return _stopDate != nil;
}

- (NSUInteger)skipCount {
    return self.hasBeenSkipped;
}

- (NSUInteger)failureCount {
    return [self xct_countIssuesExpected:YES];
}

- (NSUInteger)unexpectedExceptionCount {
    return [self xct_countIssuesExpected:NO];
}

- (NSUInteger)totalFailureCount {
    return self.failureCount + self.unexpectedExceptionCount;
}

- (BOOL)hasSucceeded {
    return _stopDate && self.totalFailureCount == 0;
}

- (BOOL)hasBeenSkipped {
    return self.xct_skip != nil;
}

@end

@implementation XCTestCaseRun

- (void)start {
    [super start];
    XCTTellObservers(@selector(testCaseWillStart:), NO, ^(id observer) { [observer testCaseWillStart:(id)self.test]; });
}

- (void)stop {
    [super stop];
    XCTTellObservers(@selector(testCaseDidFinish:), YES, ^(id observer) { [observer testCaseDidFinish:(id)self.test]; });
}

- (void)recordIssue:(XCTIssue *)issue {
    [super recordIssue:issue];
    SEL modern = @selector(testCase:didRecordIssue:);
    XCTTellObservers(modern, NO, ^(id observer) { [observer testCase:(id)self.test didRecordIssue:issue]; });
    XCTTellObservers(@selector(testCase:didFailWithDescription:inFile:atLine:), NO, ^(id observer) {
        if ([observer respondsToSelector:modern]) return;
        [observer testCase:(id)self.test didFailWithDescription:issue.compactDescription inFile:issue.xct_file atLine:issue.xct_line];
    });
}

@end

@implementation XCTestSuiteRun {
    NSMutableArray<XCTestRun *> *_runs;
}

- (instancetype)initWithTest:(XCTest *)test {
    if ((self = [super initWithTest:test])) _runs = [NSMutableArray new];
    return self;
}

- (NSArray<XCTestRun *> *)testRuns {
    return [_runs copy];
}

- (void)addTestRun:(XCTestRun *)testRun {
    [_runs addObject:testRun];
}

- (void)start {
    [super start];
    XCTTellObservers(@selector(testSuiteWillStart:), NO, ^(id observer) { [observer testSuiteWillStart:(id)self.test]; });
}

- (void)stop {
    [super stop];
    XCTTellObservers(@selector(testSuiteDidFinish:), YES, ^(id observer) { [observer testSuiteDidFinish:(id)self.test]; });
}

- (void)recordIssue:(XCTIssue *)issue {
    [super recordIssue:issue];
    SEL modern = @selector(testSuite:didRecordIssue:);
    XCTTellObservers(modern, NO, ^(id observer) { [observer testSuite:(id)self.test didRecordIssue:issue]; });
    XCTTellObservers(@selector(testSuite:didFailWithDescription:inFile:atLine:), NO, ^(id observer) {
        if ([observer respondsToSelector:modern]) return;
        [observer testSuite:(id)self.test didFailWithDescription:issue.compactDescription inFile:issue.xct_file atLine:issue.xct_line];
    });
}

#define SUM(Type, property, own) \
    -(Type)property { \
        Type sum = own; \
        for (XCTestRun *run in _runs) sum += run.property; \
        return sum; \
    }

SUM(NSTimeInterval, testDuration, 0)
SUM(NSUInteger, executionCount, 0)
SUM(NSUInteger, skipCount, 0)
SUM(NSUInteger, failureCount, [super failureCount])
SUM(NSUInteger, unexpectedExceptionCount, [super unexpectedExceptionCount])

@end
