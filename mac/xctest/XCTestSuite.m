// Suites, and the discovery of test classes.

#import "Internal.h"
#import <objc/runtime.h>

/// The tests of one class, between its +setUp and +tearDown.
@interface XCTestCaseSuite : XCTestSuite
@property Class testCaseClass;
@end

/// It sends no message, which would initialize every class in the process.
static BOOL isTestClass(Class candidate) {
    Class base = [XCTestCase class];
    while (candidate && (candidate = class_getSuperclass(candidate)) != base) {}
    return candidate != Nil;
}

@implementation XCTestCase (Discovery)

// Private in Xcode. Test frameworks replace it to hide their abstract classes.
+ (NSArray<Class> *)allSubclasses {
    NSMutableArray<Class> *found = [NSMutableArray array];
    unsigned count;
    __unsafe_unretained Class *classes = objc_copyClassList(&count);
    for (unsigned i = 0; i < count; i++)
        if (isTestClass(classes[i]) && [classes[i] isSubclassOfClass:self]) [found addObject:classes[i]];
    free(classes);
    return found;
}

@end

@implementation XCTestSuite {
    NSString *_name;
    NSMutableArray<XCTest *> *_tests;
}

+ (XCTestSuite *)defaultTestSuite {
    NSMutableArray<NSString *> *names = [NSMutableArray array];
    for (Class testClass in [XCTestCase allSubclasses]) [names addObject:NSStringFromClass(testClass)];

    XCTestSuite *all = [XCTestSuite testSuiteWithName:@"All tests"];
    for (NSString *name in [names sortedArrayUsingSelector:@selector(caseInsensitiveCompare:)]) {
        XCTestSuite *suite = [NSClassFromString(name) defaultTestSuite];
        if (suite.testCaseCount) [all addTest:suite];
    }
    return all;
}

+ (instancetype)testSuiteWithName:(NSString *)name {
    return [[self alloc] initWithName:name];
}

+ (instancetype)testSuiteForTestCaseClass:(Class)testCaseClass {
    XCTestCaseSuite *suite = [XCTestCaseSuite testSuiteWithName:NSStringFromClass(testCaseClass)];
    suite.testCaseClass = testCaseClass;
    for (NSInvocation *invocation in [testCaseClass testInvocations]) [suite addTest:[testCaseClass testCaseWithInvocation:invocation]];
    return suite;
}

+ (instancetype)testSuiteForTestCaseWithName:(NSString *)name {
    NSArray<NSString *> *parts = [name componentsSeparatedByString:@"/"];
    Class testCaseClass = NSClassFromString([parts firstObject]);
    if (!isTestClass(testCaseClass)) return [self testSuiteWithName:name];
    XCTestSuite *suite = [self testSuiteForTestCaseClass:testCaseClass];
    if ([parts count] > 1)
        [suite xct_filter:^BOOL(XCTestCase *test, XCTestSuite *parent) { return [test.xct_method isEqual:[parts lastObject]]; }];
    return suite;
}

- (instancetype)initWithName:(NSString *)name {
    if ((self = [super init])) {
        _name = [name copy];
        _tests = [NSMutableArray new];
    }
    return self;
}

- (instancetype)init {
    return [self initWithName:NSStringFromClass([self class])];
}

- (NSString *)name {
    return _name;
}

- (NSArray<XCTest *> *)tests {
    return [_tests copy];
}

- (void)addTest:(XCTest *)test {
    [_tests addObject:test];
}

- (NSUInteger)testCaseCount {
    NSUInteger count = 0;
    for (XCTest *test in self.tests) count += test.testCaseCount;
    return count;
}

- (Class)testRunClass {
    return [XCTestSuiteRun class];
}

- (void)xct_filter:(XCT_NOESCAPE BOOL (^)(XCTestCase *, XCTestSuite *))keeps {
    NSMutableArray *kept = [NSMutableArray array];
    for (XCTest *test in _tests) {
        if ([test isKindOfClass:[XCTestSuite class]]) [(XCTestSuite *)test xct_filter:keeps];
        if ([test isKindOfClass:[XCTestCase class]] ? keeps((XCTestCase *)test, self) : test.testCaseCount > 0) [kept addObject:test];
    }
    _tests = kept;
}

/// Reports a test as skipped along with its suite, without running it.
static void skip(XCTest *test, XCTIssue *reason) {
    XCTestRun *run = [test.testRunClass testRunWithTest:test];
    [test xct_perform:run body:^{
        run.xct_skip = reason;
        if (![test isKindOfClass:[XCTestSuite class]]) return;
        for (XCTest *member in [(XCTestSuite *)test tests]) {
            skip(member, reason);
            [(XCTestSuiteRun *)run addTestRun:member.testRun];
        }
    }];
}

- (void)performTest:(XCTestRun *)run {
    [self xct_perform:run body:^{
        if (XCTRunGuarded(self, ^{ [self setUp]; }) || run.hasBeenSkipped) {
            for (XCTest *test in self.tests) {
                if (run.hasBeenSkipped) skip(test, run.xct_skip);
                else XCTRunGuarded(self, ^{ [test runTest]; });
                if (test.testRun) [(XCTestSuiteRun *)run addTestRun:test.testRun];
            }
        }
        [self tearDown];
    }];
}

@end

@implementation XCTestCaseSuite

- (void)setUp {
    [self.testCaseClass setUp];
}

- (void)tearDown {
    [self.testCaseClass tearDown];
}

@end
