// Failures that a test has declared.

#import "Internal.h"

@implementation XCTExpectedFailureOptions

- (instancetype)init {
    if ((self = [super init])) {
        _issueMatcher = ^BOOL(XCTIssue *issue) { return YES; };
        _enabled = YES;
        _strict = YES;
    }
    return self;
}

+ (XCTExpectedFailureOptions *)nonStrictOptions {
    XCTExpectedFailureOptions *options = [self new];
    options.strict = NO;
    return options;
}

- (id)copyWithZone:(NSZone *)zone {
    XCTExpectedFailureOptions *copy = [[self class] new];
    copy.issueMatcher = self.issueMatcher;
    copy.enabled = self.enabled;
    copy.strict = self.strict;
    return copy;
}

@end

@interface XCTExpectedFailure ()
@property(readwrite, copy) NSString *failureReason;
@property(readwrite) XCTIssue *issue;
@end

@implementation XCTExpectedFailure
@end

/// One call of XCTExpectFailure or its relatives.
@interface XCTFailureDeclaration : NSObject
@property XCTest *test;
@property(copy) NSString *reason;
@property(copy) XCTExpectedFailureOptions *options;
/// The only thread whose issues match, for a declaration with a block.
@property NSThread *thread;
@property BOOL wasMatched;
@end

@implementation XCTFailureDeclaration
@end

/// Those in force, newest first. The array is replaced and never changed, under the lock of the class.
static NSArray<XCTFailureDeclaration *> *declarations;

static NSArray<XCTFailureDeclaration *> *declarationsInForce(void) {
    @synchronized([XCTFailureDeclaration class]) {
        return declarations;
    }
}

static XCTFailureDeclaration *declare(NSString *reason, XCTExpectedFailureOptions *options, NSThread *thread) {
    XCTFailureDeclaration *declaration = [XCTFailureDeclaration new];
    declaration.test = XCTCurrentTest();
    declaration.reason = reason;
    declaration.options = options;
    declaration.thread = thread;
    @synchronized([XCTFailureDeclaration class]) {
        declarations = [@[ declaration ] arrayByAddingObjectsFromArray:declarations ?: @[]];
    }
    return declaration;
}

static void withdraw(XCTFailureDeclaration *declaration) {
    @synchronized([XCTFailureDeclaration class]) {
        NSMutableArray *rest = [declarations mutableCopy];
        [rest removeObjectIdenticalTo:declaration];
        declarations = rest;
    }
}

static void checkMatched(XCTFailureDeclaration *declaration) {
    XCTestRun *run = declaration.test.testRun;
    if (declaration.wasMatched || !declaration.options.enabled || !declaration.options.strict || run.hasBeenSkipped) return;
    NSString *text = [NSString stringWithFormat:@"Expected failure '%@' but none recorded", declaration.reason ?: @""];
    XCTRecord(declaration.test, XCTMakeIssue(XCTIssueTypeUnmatchedExpectedFailure, text, nil, 0));
}

BOOL XCTAbsorbExpectedFailure(XCTest *test, XCTIssue *issue) {
    if (issue.type == XCTIssueTypeUnmatchedExpectedFailure) return NO;
    for (XCTFailureDeclaration *declaration in declarationsInForce()) {
        if (declaration.test != test || (declaration.thread && declaration.thread != [NSThread currentThread])) continue;
        if (!declaration.options.enabled || !declaration.options.issueMatcher(issue)) continue;
        declaration.wasMatched = YES;
        XCTExpectedFailure *failure = [XCTExpectedFailure new];
        failure.failureReason = declaration.reason;
        failure.issue = issue;
        BOOL isCase = [test isKindOfClass:[XCTestCase class]];
        SEL method = isCase ? @selector(testCase:didRecordExpectedFailure:) : @selector(testSuite:didRecordExpectedFailure:);
        XCTTellObservers(method, NO, ^(id<XCTestObservation> observer) {
            if (isCase) [observer testCase:(XCTestCase *)test didRecordExpectedFailure:failure];
            else [observer testSuite:(XCTestSuite *)test didRecordExpectedFailure:failure];
        });
        return YES;
    }
    return NO;
}

void XCTScopeExpectedFailures(XCTest *test, XCT_NOESCAPE void (^body)(void)) {
    body();
    for (XCTFailureDeclaration *declaration in declarationsInForce()) {
        if (declaration.test != test) continue;
        withdraw(declaration);
        XCTRunGuarded(test, ^{ checkMatched(declaration); });
    }
}

void XCTExpectFailure(NSString *reason) {
    declare(reason, [XCTExpectedFailureOptions new], nil);
}

void XCTExpectFailureWithOptions(NSString *reason, XCTExpectedFailureOptions *options) {
    declare(reason, options, nil);
}

void XCTExpectFailureInBlock(NSString *reason, XCT_NOESCAPE void (^block)(void)) {
    XCTExpectFailureWithOptionsInBlock(reason, [XCTExpectedFailureOptions new], block);
}

void XCTExpectFailureWithOptionsInBlock(NSString *reason, XCTExpectedFailureOptions *options, XCT_NOESCAPE void (^block)(void)) {
    XCTFailureDeclaration *declaration = declare(reason, options, [NSThread currentThread]);
    @try {
        block();
    } @finally {
        withdraw(declaration);
    }
    checkMatched(declaration);
}
