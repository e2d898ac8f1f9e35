// Naming the test in which the process ends, by a signal or by `exit`.

#import "Internal.h"
#import <signal.h>
#import <stdatomic.h>
#import <unistd.h>

static const struct {
    int number;
    const char *cause;
} signals[] = {
    {SIGSEGV, "crashed with SIGSEGV"}, {SIGBUS, "crashed with SIGBUS"},   {SIGILL, "crashed with SIGILL"},
    {SIGFPE, "crashed with SIGFPE"},   {SIGABRT, "crashed with SIGABRT"}, {SIGTRAP, "crashed with SIGTRAP"},
    {SIGSYS, "crashed with SIGSYS"},   {SIGPIPE, "ended by SIGPIPE"},     {SIGALRM, "ended by SIGALRM"},
    {SIGINT, "ended by SIGINT"},       {SIGTERM, "ended by SIGTERM"},
};
enum { signalCount = sizeof signals / sizeof *signals };

static struct sigaction earlierActions[signalCount];
static void (*lastWords)(const char *cause);
/// Zero while nothing is watched. A child that a test forks ends as it likes.
static _Atomic pid_t watched;

// What is running, kept as C text since a signal handler can send no message.
static char runningName[1024];
static BOOL isInTestCase;
static NSTimeInterval runningSince;

static void writeText(const char *text) {
    if (write(STDOUT_FILENO, text, strlen(text)) < 0) return;
}

static BOOL report(const char *cause) {
    pid_t self = getpid();
    if (!atomic_compare_exchange_strong(&watched, &self, 0)) return NO;
    char text[2 * sizeof runningName];
    snprintf(text, sizeof text, "<unknown>:0: error: %s : %s\n", runningName, cause);
    writeText(text);
    long milliseconds = (long)((XCTNow() - runningSince) * 1000);
    snprintf(text, sizeof text, "Test Case '%s' failed (%ld.%03ld seconds).\n", runningName, milliseconds / 1000, milliseconds % 1000);
    if (isInTestCase) writeText(text);
    if (lastWords) lastWords(cause);
    return YES;
}

static void handleSignal(int number, siginfo_t *info, void *context) {
    for (int i = 0; i < signalCount; i++) {
        if (signals[i].number != number) continue;
        report(signals[i].cause);
        sigaction(number, &earlierActions[i], NULL);
    }
    // A fault comes again when the handler returns, so that a core file or a sanitizer sees the real one.
    BOOL repeats = info->si_code > 0 && (number == SIGSEGV || number == SIGBUS || number == SIGILL || number == SIGFPE);
    if (!repeats) raise(number);
}

static void handleExit(void) {
    fflush(NULL);
    if (report("called exit")) _exit(EXIT_FAILURE);
}

@interface XCTCrashObserver : NSObject <XCTestObservation>
@end

@implementation XCTCrashObserver {
    NSMutableArray<XCTest *> *_running;
}

- (void)note {
    XCTest *test = [_running lastObject];
    snprintf(runningName, sizeof runningName, "%s", [test.name UTF8String] ?: "All tests");
    isInTestCase = [test isKindOfClass:[XCTestCase class]];
    runningSince = XCTNow() - test.testRun.totalDuration;
}

- (void)enter:(XCTest *)test {
    _running = _running ?: [NSMutableArray new];
    [_running addObject:test];
    [self note];
}

- (void)leave {
    if ([_running count]) [_running removeLastObject];
    [self note];
}

- (void)testSuiteWillStart:(XCTestSuite *)suite {
    [self enter:suite];
}

- (void)testCaseWillStart:(XCTestCase *)test {
    [self enter:test];
}

- (void)testCaseDidFinish:(XCTestCase *)test {
    [self leave];
}

- (void)testSuiteDidFinish:(XCTestSuite *)suite {
    [self leave];
}

@end

void XCTWatchForCrashes(void (*last)(const char *cause)) {
    XCTCrashObserver *observer = [XCTCrashObserver new];
    [observer note];
    [XCTestObservationCenter.sharedTestObservationCenter addTestObserver:observer];
    lastWords = last;
    watched = getpid();
    atexit(handleExit);

    // The handler needs a stack of its own after endless recursion.
    static char spareStack[1 << 17];
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spareStack, .ss_size = sizeof spareStack}, NULL);
    struct sigaction action = {.sa_sigaction = handleSignal, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (int i = 0; i < signalCount; i++) {
        sigaction(signals[i].number, NULL, &earlierActions[i]);
        // A signal that the program handles or ignores does not end it, unless it is a crash.
        BOOL isCrash = strncmp(signals[i].cause, "crashed", 7) == 0;
        if (isCrash || earlierActions[i].sa_handler == SIG_DFL) sigaction(signals[i].number, &action, NULL);
    }
}

void XCTStopWatchingForCrashes(void) {
    watched = 0;
}
