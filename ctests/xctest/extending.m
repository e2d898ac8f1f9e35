// Other libraries make tests at run time, intercept failures by either method, and observe the run.
//@ abis: mac
//@ needs: arc blocks foundation
//@ link-flags: -lrobjc-xctest
//> > start
//> > -[Generated check:] ((number) equal to (1)) failed: ("2") is not equal to ("1")
//> > Generated: 2 run, 1 failures
//> > swallowed failed - macro
//> > swallowed old
//> > swallowed new
//> > Legacy: 1 run, 0 failures
//> > -[Modern testEachWay] FAILED - MACRO
//> > -[Modern testEachWay] OLD
//> > -[Modern testEachWay] NEW
//> > Modern: 1 run, 3 failures
//> > test.xctest: 4 run, 4 failures
//> > All tests: 4 run, 4 failures
//> > finish
//> status 1
#include "Child.h"

@interface Generated : XCTestCase
@end

@implementation Generated
+ (NSArray<NSInvocation *> *)testInvocations {
    NSMutableArray *invocations = [NSMutableArray array];
    for (int number = 1; number <= 2; number++) {
        NSInvocation *call = [NSInvocation invocationWithMethodSignature:[self instanceMethodSignatureForSelector:@selector(check:)]];
        [call setSelector:@selector(check:)];
        [call setArgument:&number atIndex:2];
        [invocations addObject:call];
    }
    return invocations;
}
- (void)check:(int)number { XCTAssertEqual(number, 1); }
@end

@interface Abstract : XCTestCase
@end

@implementation Abstract
+ (XCTestSuite *)defaultTestSuite { return self == [Abstract class] ? [XCTestSuite testSuiteWithName:@"none"] : [super defaultTestSuite]; }
- (void)testEachWay {
    XCTFail(@"macro");
    [self recordFailureWithDescription:@"old" inFile:@"file" atLine:1 expected:YES];
    [self recordIssue:[[XCTIssue alloc] initWithType:XCTIssueTypeAssertionFailure compactDescription:@"new"]];
}
@end

@interface Legacy : Abstract
@end

@implementation Legacy
- (void)recordFailureWithDescription:(NSString *)text inFile:(NSString *)file atLine:(NSUInteger)line expected:(BOOL)expected {
    printf("> swallowed %s\n", [text UTF8String]);
}
@end

@interface Modern : Abstract
@end

@implementation Modern
- (void)recordIssue:(XCTIssue *)issue {
    XCTMutableIssue *changed = [issue mutableCopy];
    changed.compactDescription = [issue.compactDescription uppercaseString];
    [super recordIssue:changed];
}
@end

@interface Observer : NSObject <XCTestObservation>
@end

@implementation Observer
+ (void)load { [XCTestObservationCenter.sharedTestObservationCenter addTestObserver:[self new]]; }
- (void)testBundleWillStart:(NSBundle *)bundle { puts("> start"); }
- (void)testCase:(XCTestCase *)test didFailWithDescription:(NSString *)text inFile:(NSString *)file atLine:(NSUInteger)line {
    printf("> %s %s\n", [test.name UTF8String], [text UTF8String]);
}
- (void)testSuiteDidFinish:(XCTestSuite *)suite {
    printf("> %s: %d run, %d failures\n", [suite.name UTF8String], (int)suite.testRun.executionCount, (int)suite.testRun.failureCount);
}
- (void)testBundleDidFinish:(NSBundle *)bundle { puts("> finish"); }
@end

static void runChildren(void) {
    run("^>", "");
}
