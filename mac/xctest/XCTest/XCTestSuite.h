// Tests that run in order.

#import <XCTest/XCAbstractTest.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTestSuite : XCTest

/// The tests of every subclass of XCTestCase.
@property(class, readonly) XCTestSuite *defaultTestSuite;

+ (instancetype)testSuiteWithName:(NSString *)name;
/// The name is `Class` or `Class/testMethod`.
+ (instancetype)testSuiteForTestCaseWithName:(NSString *)name;
+ (instancetype)testSuiteForTestCaseClass:(Class)testCaseClass;
- (instancetype)initWithName:(NSString *)name;

- (void)addTest:(XCTest *)test;
@property(readonly, copy) NSArray<__kindof XCTest *> *tests;

@end

NS_ASSUME_NONNULL_END
