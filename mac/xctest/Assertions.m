// The text of a failed assertion, and its way to the test.

#import "Internal.h"
#import <objc/runtime.h>

void XCTRecord(XCTest *test, XCTIssue *issue) {
    test = test ?: XCTCurrentTest();
    if ([test isKindOfClass:[XCTestCase class]]) {
        [(XCTestCase *)test recordIssue:issue];
    } else if (!test) {
        [NSException raise:NSInternalInconsistencyException
                    format:@"%@: a failure while no test is running: %@", issue.xct_place, issue.compactDescription];
    } else if (!XCTAbsorbExpectedFailure(test, issue)) {
        [test.testRun recordIssue:issue];
    }
}

void _XCTPreformattedFailureHandler(XCTestCase *test, BOOL expected, NSString *file, NSUInteger line, NSString *condition,
                                    NSString *message) {
    NSString *text = [message length] ? [NSString stringWithFormat:@"%@ - %@", condition, message] : condition;
    XCTRecord(test, XCTMakeIssue(expected ? XCTIssueTypeAssertionFailure : XCTIssueTypeUncaughtException, text, file, line));
}

void _XCTFailureHandler(XCTestCase *test, BOOL expected, const char *file, NSUInteger line, NSString *condition,
                        NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSString *message = format ? [[NSString alloc] initWithFormat:format arguments:arguments] : nil;
    va_end(arguments);
    _XCTPreformattedFailureHandler(test, expected, @(file), line, condition, message);
}

void _XCTAssertionFailed(BOOL expected, const char *file, NSUInteger line, const char *claim, NSString *finding,
                         NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSString *message = [[[NSString alloc] initWithFormat:format arguments:arguments] substringFromIndex:1];
    va_end(arguments);
    NSString *condition = claim ? [NSString stringWithFormat:@"(%@) failed", @(claim)] : @"failed";
    if ([finding length]) condition = [NSString stringWithFormat:@"%@: %@", condition, finding];
    _XCTPreformattedFailureHandler(nil, expected, @(file), line, condition, message);
}

NSString *_XCTDescribeObject(id object) {
    return [NSString stringWithFormat:@"\"%@\"", object];
}

NSString *_XCTDescribeValue(const volatile void *value, const char *type, size_t size) {
#define AS(format, Type) [NSString stringWithFormat:@"\"" format "\"", *(const volatile Type *)value]
    switch (type[strspn(type, "rA")]) {
    case 'B': return AS("%d", _Bool);
    case 'c': return AS("%d", signed char);
    case 'C': return AS("%u", unsigned char);
    case 's': return AS("%d", short);
    case 'S': return AS("%u", unsigned short);
    case 'i': return AS("%d", int);
    case 'I': return AS("%u", unsigned);
    case 'l': case 'q': return AS("%lld", long long);
    case 'L': case 'Q': return AS("%llu", unsigned long long);
    case 'f': return AS("%.9g", float);
    case 'd': return AS("%.17g", double);
    case 'D': return AS("%.21Lg", long double);
    case ':': return _XCTDescribeObject(NSStringFromSelector(*(const volatile SEL *)value));
    case '#': return _XCTDescribeObject(NSStringFromClass(*(const volatile Class *)value));
    // An object's variable may be weak, and what a pointer points to may be gone.
    case '@': case '^': case '*': return [NSString stringWithFormat:@"\"%p\"", *(void *const volatile *)value];
    default: return _XCTDescribeObject([NSData dataWithBytes:(const void *)value length:size]);
    }
#undef AS
}

NSString *_XCTDescribeRelation(NSString *left, const char *relation, NSString *right, NSString *accuracy) {
    NSString *text = [NSString stringWithFormat:@"(%@) %s (%@)", left, relation, right];
    return accuracy ? [text stringByAppendingFormat:@" +/- (%@)", accuracy] : text;
}

NSString *_XCTDescribeThrown(id thrown) {
    if (!thrown) return @"throwing an unknown exception";
    if (![thrown isKindOfClass:[NSException class]]) return [NSString stringWithFormat:@"throwing \"%@\"", thrown];
    return [NSString stringWithFormat:@"throwing \"%@\" (%@)", [thrown reason], [(NSException *)thrown name]];
}

BOOL _XCTExceptionIsNamed(id thrown, NSString *name) {
    return [thrown respondsToSelector:@selector(name)] && [[(NSException *)thrown name] isEqual:name];
}
