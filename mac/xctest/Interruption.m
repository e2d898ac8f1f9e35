// Ending a test early: after a failure, for a skip, or by an exception of its own.

#import "Internal.h"
#import <objc/runtime.h>

/// What XCTest throws to end a part of a test. It is no NSException, so that the code under test does not catch it.
@interface XCTInterruption : NSObject
@end

@implementation XCTInterruption
@end

/// What the innermost call into XCTest on this thread is running.
static __thread enum { Nothing, Part, RunLoop } running;
static __thread BOOL isInterrupted;

BOOL XCTCanUnwind(void) {
    return running == Part;
}

BOOL XCTIsInterrupted(void) {
    return isInterrupted;
}

void XCTInterrupt(void) {
    isInterrupted = running == RunLoop;
    if (isInterrupted) XCTWakeWaiter();
    if (XCTCanUnwind()) @throw [XCTInterruption new];
}

void _XCTPassInterruption(id thrown) {
    if (object_getClass(thrown) == [XCTInterruption class]) @throw thrown;
}

void XCTRunWaiting(XCT_NOESCAPE void (^body)(void)) {
    __auto_type outer = running;
    if (outer != Nothing) running = RunLoop;
    @try {
        body();
    } @finally {
        running = outer;
    }
    if (isInterrupted) XCTInterrupt();
}

BOOL XCTRunGuarded(XCTest *test, XCT_NOESCAPE void (^part)(void)) {
    __auto_type outer = running;
    NSString *failure;
    running = Part;
    @try {
        part();
        running = outer;
        return YES;
    } @catch (XCTInterruption *interruption) {
    } @catch (NSException *exception) {
        failure = [NSString stringWithFormat:@"%@ (%@)", [exception reason], [exception name]];
    } @catch (id thrown) {
        failure = [@"failed: " stringByAppendingString:_XCTDescribeThrown(thrown)];
    } @catch (...) {
        failure = [@"failed: " stringByAppendingString:_XCTDescribeThrown(nil)];
    }
    // The part is over, so this failure has nothing to interrupt.
    running = Nothing;
    isInterrupted = NO;
    if (failure) XCTRecord(test, XCTMakeIssue(XCTIssueTypeUncaughtException, failure, nil, 0));
    running = outer;
    return NO;
}

void XCTReportMisuse(NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSString *reason = [@"API violation - " stringByAppendingString:[[NSString alloc] initWithFormat:format arguments:arguments]];
    va_end(arguments);
    if (XCTCanUnwind()) [NSException raise:NSInternalInconsistencyException format:@"%@", reason];
    XCTRecord(nil, XCTMakeIssue(XCTIssueTypeUncaughtException, reason, nil, 0));
}

void _XCTSkip(const char *file, NSUInteger line, const char *cause, NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSString *message = [[[NSString alloc] initWithFormat:format arguments:arguments] substringFromIndex:1];
    va_end(arguments);
    NSMutableString *text = [NSMutableString stringWithString:@"Test skipped"];
    if (cause) [text appendFormat:@": %@", @(cause)];
    if ([message length]) [text appendFormat:@" - %@", message];
    XCTCurrentTest().testRun.xct_skip = XCTMakeIssue(XCTIssueTypeSystem, text, @(file), line);
    @throw [XCTInterruption new];
}
