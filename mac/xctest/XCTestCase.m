// A test case: finding its methods, running one, and recording its failures.

#import "Internal.h"
#import <objc/runtime.h>

static BOOL isTestMethod(Method method) {
    const char *name = sel_getName(method_getName(method)), *types = method_getTypeEncoding(method);
    return strncmp(name, "test", 4) == 0 && !strchr(name, ':') && types && types[strspn(types, "V")] == 'v';
}

static NSInvocation *invocationOf(Class testClass, SEL selector) {
    NSMethodSignature *signature = [testClass instanceMethodSignatureForSelector:selector];
    if (!signature) return nil;
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    [invocation setSelector:selector];
    return invocation;
}

/// The issue on its way from one of the two recording methods to the other, on this thread.
static __thread __unsafe_unretained XCTIssue *relayed;

static void relay(XCTIssue *issue, XCT_NOESCAPE void (^call)(void)) {
    XCTIssue *outer = relayed;
    relayed = issue;
    @try {
        call();
    } @finally {
        relayed = outer;
    }
}

@implementation XCTestCase {
    NSMutableArray<void (^)(void)> *_xct_teardownBlocks;
}

+ (NSArray<NSInvocation *> *)testInvocations {
    NSMutableSet<NSString *> *names = [NSMutableSet set];
    for (Class owner = self; owner != [XCTestCase class]; owner = class_getSuperclass(owner)) {
        unsigned count;
        Method *methods = class_copyMethodList(owner, &count);
        for (unsigned i = 0; i < count; i++)
            if (isTestMethod(methods[i])) [names addObject:NSStringFromSelector(method_getName(methods[i]))];
        free(methods);
    }
    NSMutableArray *invocations = [NSMutableArray array];
    for (NSString *name in [[names allObjects] sortedArrayUsingSelector:@selector(caseInsensitiveCompare:)])
        [invocations addObject:invocationOf(self, NSSelectorFromString(name))];
    return invocations;
}

+ (XCTestSuite *)defaultTestSuite {
    return [XCTestSuite testSuiteForTestCaseClass:self];
}

+ (void)setUp {
}

+ (void)tearDown {
}

+ (instancetype)testCaseWithInvocation:(NSInvocation *)invocation {
    return [[self alloc] initWithInvocation:invocation];
}

+ (instancetype)testCaseWithSelector:(SEL)selector {
    return [self instancesRespondToSelector:selector] ? [[self alloc] initWithSelector:selector] : nil;
}

// Subclasses override either this or -initWithInvocation:, which calls it.
- (instancetype)init {
    if ((self = [super init])) {
        _continueAfterFailure = YES;
        _executionTimeAllowance = 600;
        _xct_teardownBlocks = [NSMutableArray new];
        _xct_expectations = [NSMutableArray new];
    }
    return self;
}

- (instancetype)initWithInvocation:(NSInvocation *)invocation {
    static __thread __unsafe_unretained XCTestCase *initializing;
    // A subclass's -init may come back here.
    if (initializing == self) {
        self = ((id(*)(id, SEL))class_getMethodImplementation([XCTestCase class], @selector(init)))(self, @selector(init));
    } else {
        initializing = self;
        self = [self init];
        initializing = nil;
    }
    self.invocation = invocation;
    return self;
}

- (instancetype)initWithSelector:(SEL)selector {
    return [self initWithInvocation:invocationOf([self class], selector)];
}

- (NSUInteger)testCaseCount {
    return 1;
}

- (Class)testRunClass {
    return [XCTestCaseRun class];
}

- (NSString *)xct_method {
    return self.invocation ? NSStringFromSelector([self.invocation selector]) : @"(null)";
}

- (NSString *)name {
    return [NSString stringWithFormat:@"-[%@ %@]", NSStringFromClass([self class]), self.xct_method];
}

- (void)performTest:(XCTestRun *)run {
    [self xct_perform:run body:^{ [self invokeTest]; }];
}

- (void)invokeTest {
    XCTRunGuarded(self, ^{
        [self xct_await:^(void (^done)(NSError *)) { [self setUpWithCompletionHandler:done]; }];
        [self xct_try:^(NSError **error) { return [self setUpWithError:error]; }];
        [self setUp];
        [self.invocation setTarget:self];
        [self.invocation invoke];
    });
    for (void (^block)(void); (block = [self xct_takeTeardownBlock]);) XCTRunGuarded(self, block);
    XCTRunGuarded(self, ^{ [self tearDown]; });
    XCTRunGuarded(self, ^{ [self xct_try:^(NSError **error) { return [self tearDownWithError:error]; }]; });
    XCTRunGuarded(self, ^{ [self xct_await:^(void (^done)(NSError *)) { [self tearDownWithCompletionHandler:done]; }]; });
    XCTRunGuarded(self, ^{ [self xct_finishExpectations]; });
}

/// Ends this part of the test if `step` gives an error.
- (void)xct_try:(XCT_NOESCAPE BOOL (^)(NSError **))step {
    NSError *error;
    if (step(&error)) return;
    NSString *text = [NSString stringWithFormat:@"failed: caught error: \"%@\"", error];
    XCTMutableIssue *issue = [[XCTMutableIssue alloc] initWithType:XCTIssueTypeThrownError compactDescription:text];
    issue.associatedError = error;
    [self recordIssue:issue];
    XCTInterrupt();
}

- (void)xct_await:(XCT_NOESCAPE void (^)(void (^done)(NSError *)))step {
    XCTestExpectation *finished = [[XCTestExpectation alloc] initWithDescription:@"the completion handler"];
    __block NSError *result;
    step(^(NSError *error) {
        result = error;
        [finished fulfill];
    });
    if (!finished.xct_order) [XCTWaiter waitForExpectations:@[ finished ]];
    [self xct_try:^BOOL(NSError **error) { return !(*error = result); }];
}

- (void)addTeardownBlock:(void (^)(void))block {
    @synchronized(_xct_teardownBlocks) {
        [_xct_teardownBlocks addObject:[block copy]];
    }
}

- (void (^)(void))xct_takeTeardownBlock {
    @synchronized(_xct_teardownBlocks) {
        void (^block)(void) = [_xct_teardownBlocks lastObject];
        if (block) [_xct_teardownBlocks removeLastObject];
        return block;
    }
}

- (void)recordIssue:(XCTIssue *)issue {
    if (relayed) return [self xct_commitIssue:issue];
    relay(issue, ^{
        [self recordFailureWithDescription:issue.compactDescription
                                    inFile:issue.xct_file ?: @"<unknown>"
                                    atLine:issue.xct_line
                                  expected:issue.xct_isExpected];
    });
}

- (void)recordFailureWithDescription:(NSString *)description inFile:(NSString *)file atLine:(NSUInteger)line expected:(BOOL)expected {
    BOOL isUnchanged = [relayed.compactDescription isEqual:description] && relayed.xct_line == line && relayed.xct_isExpected == expected;
    XCTIssueType type = expected ? XCTIssueTypeAssertionFailure : XCTIssueTypeUncaughtException;
    XCTIssue *issue = isUnchanged ? relayed : XCTMakeIssue(type, description, file, line);
    if (relayed) return [self xct_commitIssue:issue];
    relay(issue, ^{ [self recordIssue:issue]; });
}

// Private in Xcode. Test frameworks report with it what an example has thrown.
- (void)_recordUnexpectedFailureWithDescription:(NSString *)description exception:(NSException *)exception {
    [self recordIssue:XCTMakeIssue(XCTIssueTypeUncaughtException, description ?: exception.name, nil, 0)];
}

- (void)xct_commitIssue:(XCTIssue *)issue {
    if (!XCTAbsorbExpectedFailure(self, issue)) {
        // A test that was never started has no run, and its failure must not get lost.
        [self.testRun ?: XCTCurrentTest().testRun recordIssue:issue];
    }
    if (!self.continueAfterFailure && XCTCurrentTest() == self) XCTInterrupt();
}

@end
