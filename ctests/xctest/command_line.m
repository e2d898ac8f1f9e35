// Tests are chosen by name, resources are found, and a run of nothing or a bad argument is an error.
//@ abis: mac
//@ needs: arc blocks foundation
//@ link-flags: -lrobjc-xctest
//> A/testTwo
//> B/testMeasure
//> B/testResource
//> status 0
//> Test Case '-[A testTwo]' passed (T seconds).
//> Test Case '-[B testMeasure]' passed (T seconds).
//> status 0
//> Test Case '-[A testOne]' passed (T seconds).
//> status 0
//> Test Case '-[B testResource]' passed (T seconds).
//> status 0
//> Test Case '-[B testResource]' failed (T seconds).
//> status 1
//> test: no test ran
//> status 1
//> test: no test is named 'A/testThree'; --list prints the names
//> status 2
//> test: cannot find the resources in 'nowhere': No such file or directory
//> status 2
//> test: cannot write 'nowhere/report.xml': No such file or directory
//> status 2
//> Test Case '-[A testOne]' passed (T seconds).
//> test: cannot write '/dev/full': No space left on device
//> status 2
//> test: unrecognized option '--unknown'
//> test: --help lists the options
//> status 2
#include "Child.h"

@interface A : XCTestCase
@end

@implementation A
- (void)testOne {}
- (void)testTwo {}
@end

@interface B : XCTestCase
@end

@implementation B
- (void)testMeasure {
    __block int runs = 0;
    [self measureBlock:^{ runs++; }];
    [self measureWithMetrics:@[ [XCTCPUMetric new] ] block:^{ runs++; }];
    XCTAssertEqual(runs, 10 + 6);
    XCTAssertThrows([self measureMetrics:[B defaultPerformanceMetrics] automaticallyStartMeasuring:NO forBlock:^{}]);
}
- (void)testResource {
    NSString *path = [[NSBundle bundleForClass:[self class]] pathForResource:@"word" ofType:@"txt"];
    XCTAssertEqualObjects([NSString stringWithContentsOfFile:path encoding:NSUTF8StringEncoding error:NULL], @"found");
}
@end

static void runChildren(void) {
    const char *verdicts = "seconds\\\\)|test: ";
    CHECK_EQ(system("mkdir -p data && printf found > data/word.txt"), 0);
    run(".", "--list --skip A/testOne");
    run(verdicts, "A/testTwo B/testMeasure");
    run(verdicts, "-XCTest A --skip A/testTwo");
    run(verdicts, "'-[B testResource]' --resources data");
    run(verdicts, "B/testResource");
    run(verdicts, "A --skip A");
    run(verdicts, "A/testThree");
    run(verdicts, "--resources nowhere");
    run(verdicts, "--junit nowhere/report.xml");
    run(verdicts, "A/testOne --junit /dev/full");
    run(verdicts, "--unknown");
}
