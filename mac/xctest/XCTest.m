// The abstract test, and which test is running.

#import "Internal.h"

NSString *const XCTestErrorDomain = @"com.apple.XCTestErrorDomain";

/// Guarded by the class XCTest.
static XCTest *current;

XCTest *XCTCurrentTest(void) {
    @synchronized([XCTest class]) {
        return current;
    }
}

static void setCurrentTest(XCTest *test) {
    @synchronized([XCTest class]) {
        current = test;
    }
}

@implementation XCTest

- (NSUInteger)testCaseCount {
    return 0;
}

- (NSString *)name {
    return NSStringFromClass([self class]);
}

- (NSString *)description {
    return self.name;
}

- (Class)testRunClass {
    return [XCTestRun class];
}

- (void)runTest {
    XCTestRun *run = [self.testRunClass testRunWithTest:self];
    self.testRun = run;
    [self performTest:run];
}

- (void)performTest:(XCTestRun *)run {
    [self xct_perform:run body:^{}];
}

- (void)xct_perform:(XCTestRun *)run body:(XCT_NOESCAPE void (^)(void))body {
    XCTest *outer = XCTCurrentTest();
    self.testRun = run;
    setCurrentTest(self);
    @autoreleasepool {
        [run start];
        XCTScopeExpectedFailures(self, ^{
            // One pool lasts from set-up to tear-down, since code without ARC keeps autoreleased fixtures in ivars.
            // The outer guard is for the -dealloc methods that draining it calls.
            XCTRunGuarded(self, ^{
                @autoreleasepool {
                    XCTRunGuarded(self, body);
                }
            });
        });
        [run stop];
    }
    setCurrentTest(outer);
}

- (void)setUpWithCompletionHandler:(void (^)(NSError *))completion {
    completion(nil);
}

- (BOOL)setUpWithError:(NSError **)error {
    return YES;
}

- (void)setUp {
}

- (void)tearDown {
}

- (BOOL)tearDownWithError:(NSError **)error {
    return YES;
}

- (void)tearDownWithCompletionHandler:(void (^)(NSError *))completion {
    completion(nil);
}

@end
