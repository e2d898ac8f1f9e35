// The result of running a test.

#import <XCTest/XCAbstractTest.h>
#import <XCTest/XCTIssue.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTestRun : NSObject

+ (instancetype)testRunWithTest:(XCTest *)test;
- (instancetype)initWithTest:(XCTest *)test;

- (void)start;
- (void)stop;
- (void)recordIssue:(XCTIssue *)issue;
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(nullable NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected;

@property(readonly, strong) XCTest *test;
@property(readonly, copy, nullable) NSDate *startDate;
@property(readonly, copy, nullable) NSDate *stopDate;
@property(readonly) NSTimeInterval totalDuration;
/// For a suite, the time in its test cases alone.
@property(readonly) NSTimeInterval testDuration;
@property(readonly) NSUInteger testCaseCount;
@property(readonly) NSUInteger executionCount;
@property(readonly) NSUInteger skipCount;
@property(readonly) NSUInteger failureCount;
@property(readonly) NSUInteger unexpectedExceptionCount;
@property(readonly) NSUInteger totalFailureCount;
@property(readonly) BOOL hasSucceeded;
@property(readonly) BOOL hasBeenSkipped;

@end

NS_ASSUME_NONNULL_END
