// The JUnit report, with one <testsuite> for each run of tests of one class.
//
// It is kept as finished bytes all along, so that a signal handler can write it with no message and no allocation.

#import "Internal.h"
#import <fcntl.h>
#import <unistd.h>

typedef struct {
    unsigned long tests, failures, errors, skipped;
    double seconds;
} Counts;

typedef struct {
    char *bytes;
    size_t length, capacity;
} Text;

static int descriptor = -1;
static Counts total, inSuite;
/// The closed <testsuite> elements, and the name and the <testcase> elements of the open one.
static Text closedSuites, suiteName, cases;
/// The attributes that name what is running.
static Text running;

static void append(Text *text, const void *bytes, size_t length) {
    if (!length) return;
    if (text->length + length > text->capacity) {
        text->capacity = 2 * (text->length + length);
        if (!(text->bytes = realloc(text->bytes, text->capacity))) abort();
    }
    memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
}

static void appendString(Text *text, NSString *string) {
    const char *bytes = [string UTF8String];
    append(text, bytes, strlen(bytes));
}

/// Text for an attribute or an element. What XML cannot hold, even as a reference, becomes U+FFFD.
static NSString *escaped(NSString *text) {
    NSMutableString *result = [NSMutableString string];
    for (NSUInteger i = 0, length = [text length]; i < length; i++) {
        unsigned code = [text characterAtIndex:i], next = i + 1 < length ? [text characterAtIndex:i + 1] : 0;
        if ((code & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
            code = 0x10000 + ((code & 0x3ff) << 10) + (next & 0x3ff);
            i++;
        }
        BOOL isControl = code < ' ' && code != '\t' && code != '\n' && code != '\r';
        if (isControl || (code & ~0x7ffu) == 0xd800 || code == 0xfffe || code == 0xffff) code = 0xfffd;
        BOOL isPlain = code >= ' ' && code <= '~' && !strchr("<>&\"", (int)code);
        [result appendFormat:isPlain ? @"%c" : @"&#%u;", code];
    }
    return result;
}

/// The end of a start tag.
static size_t formatCounts(char text[static 256], Counts counts) {
    long milliseconds = (long)(counts.seconds * 1000);
    return (size_t)snprintf(text, 256, " tests=\"%lu\" failures=\"%lu\" errors=\"%lu\" skipped=\"%lu\" time=\"%ld.%03ld\">\n", counts.tests,
                            counts.failures, counts.errors, counts.skipped, milliseconds / 1000, milliseconds % 1000);
}

static void count(Counts one) {
    for (Counts **each = (Counts *[]){&total, &inSuite, NULL}; *each; each++) {
        (*each)->tests += one.tests;
        (*each)->failures += one.failures;
        (*each)->errors += one.errors;
        (*each)->skipped += one.skipped;
        (*each)->seconds += one.seconds;
    }
}

static BOOL hasFailedToWrite;

static void emit(const char *bytes, size_t length) {
    while (length && !hasFailedToWrite) {
        ssize_t written = write(descriptor, bytes, length);
        hasFailedToWrite = written < 0 && errno != EINTR;
        if (written > 0) bytes += written, length -= (size_t)written;
    }
}

static void emitText(const char *text) {
    emit(text, strlen(text));
}

/// With a `cause`, what is running is added as an error.
static void writeReport(const char *cause) {
    char counts[256];
    if (cause) count((Counts){.tests = 1, .errors = 1});
    emitText("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites");
    emit(counts, formatCounts(counts, total));
    emit(closedSuites.bytes, closedSuites.length);
    if (inSuite.tests) {
        emitText("  <testsuite name=\"");
        emit(suiteName.bytes, suiteName.length);
        emitText("\"");
        emit(counts, formatCounts(counts, inSuite));
        emit(cases.bytes, cases.length);
        if (cause) {
            emitText("    <testcase ");
            emit(running.bytes, running.length);
            emitText(">\n      <error message=\"");
            emitText(cause);
            emitText("\"/>\n    </testcase>\n");
        }
        emitText("  </testsuite>\n");
    }
    emitText("</testsuites>\n");
}

void XCTWriteJUnitAfterCrash(const char *cause) {
    if (descriptor >= 0) writeReport(cause);
}

static void closeSuite(void) {
    char counts[256];
    if (!inSuite.tests) return;
    appendString(&closedSuites, @"  <testsuite name=\"");
    append(&closedSuites, suiteName.bytes, suiteName.length);
    appendString(&closedSuites, @"\"");
    append(&closedSuites, counts, formatCounts(counts, inSuite));
    append(&closedSuites, cases.bytes, cases.length);
    appendString(&closedSuites, @"  </testsuite>\n");
    inSuite = (Counts){0};
    cases.length = 0;
}

@implementation XCTJUnitObserver {
    NSString *_suite;
    /// More than one while a test runs tests of its own, which are not reported.
    NSUInteger _openCases;
}

- (instancetype)initWithPath:(const char *)path {
    descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    return descriptor < 0 ? nil : [super init];
}

- (BOOL)finish {
    writeReport(NULL);
    return !hasFailedToWrite && close(descriptor) == 0;
}

- (void)enterSuite:(NSString *)suite test:(NSString *)name {
    if (![suite isEqual:_suite]) {
        closeSuite();
        _suite = suite;
        suiteName.length = 0;
        appendString(&suiteName, escaped(suite));
    }
    running.length = 0;
    appendString(&running, [NSString stringWithFormat:@"classname=\"%@\" name=\"%@\"", escaped(suite), escaped(name)]);
}

/// Stands for the code of a suite that is in none of its tests.
- (void)enterFixturesOf:(NSString *)suite {
    [self enterSuite:suite test:@"+setUp and +tearDown"];
}

- (void)addIssues:(NSArray<XCTIssue *> *)issues skip:(XCTIssue *)skip seconds:(NSTimeInterval)seconds {
    BOOL isError = NO;
    NSMutableArray *lines = [NSMutableArray array];
    for (XCTIssue *issue in issues) {
        isError |= !issue.xct_isExpected;
        [lines addObject:escaped([issue description])];
    }
    BOOL hasFailed = [issues count] > 0;
    appendString(&cases, @"    <testcase ");
    append(&cases, running.bytes, running.length);
    appendString(&cases, [NSString stringWithFormat:@" time=\"%.3f\"%s>\n", seconds, hasFailed || skip ? "" : "/"]);
    if (hasFailed) {
        const char *element = isError ? "error" : "failure";
        appendString(&cases, [NSString stringWithFormat:@"      <%s message=\"%@\">%@</%s>\n", element, escaped(issues[0].compactDescription),
                                                        [lines componentsJoinedByString:@"\n"], element]);
    } else if (skip) {
        appendString(&cases, [NSString stringWithFormat:@"      <skipped message=\"%@\"/>\n", escaped(skip.compactDescription)]);
    }
    if (hasFailed || skip) appendString(&cases, @"    </testcase>\n");
    count((Counts){1, hasFailed && !isError, isError, skip && !hasFailed, seconds});
}

- (void)testSuiteWillStart:(XCTestSuite *)suite {
    if (!_openCases) [self enterFixturesOf:suite.name];
}

- (void)testSuiteDidFinish:(XCTestSuite *)suite {
    if (_openCases || ![suite.testRun.xct_issues count]) return;
    [self enterFixturesOf:suite.name];
    [self addIssues:suite.testRun.xct_issues skip:nil seconds:0];
}

- (void)testCaseWillStart:(XCTestCase *)test {
    if (_openCases++) return;
    // A test may have a name of its own making.
    NSString *suite = NSStringFromClass([test class]), *name = test.name, *start = [NSString stringWithFormat:@"-[%@ ", suite];
    if ([name hasPrefix:start] && [name hasSuffix:@"]"]) name = [name substringWithRange:NSMakeRange([start length], [name length] - [start length] - 1)];
    [self enterSuite:suite test:name];
}

- (void)testCaseDidFinish:(XCTestCase *)test {
    if (--_openCases) return;
    [self addIssues:test.testRun.xct_issues skip:test.testRun.xct_skip seconds:test.testRun.totalDuration];
    [self enterFixturesOf:_suite];
}

@end
