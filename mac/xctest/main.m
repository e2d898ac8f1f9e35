// The test program's command line.

#import "Internal.h"
#import <err.h>
#import <getopt.h>

enum { usageStatus = 2 };

static const char usage[] = "Usage: %s [OPTION...] [CLASS[/METHOD]...]\n"
                            "Runs the named tests, or all of them.\n\n"
                            "  --skip CLASS[/METHOD]  leave these tests out\n"
                            "  --list                 print the tests' names, and run none\n"
                            "  --junit FILE           write a JUnit XML report\n"
                            "  --resources FOLDER     the test bundle; by default the program's folder\n"
                            "  -XCTest NAME,...       the names, as Xcode's xctest takes them\n";

typedef struct {
    NSMutableArray<NSString *> *only, *skipped;
    const char *junit, *resources;
    BOOL lists;
} Options;

static NSString *text(const char *argument) {
    NSString *string = [NSString stringWithUTF8String:argument];
    if (!string) errx(usageStatus, "an argument is not UTF-8");
    return string;
}

static void addNames(NSMutableArray *names, const char *list) {
    for (NSString *name in [text(list) componentsSeparatedByString:@","]) {
        // The form that the log has.
        BOOL isBracketed = [name hasPrefix:@"-["] && [name hasSuffix:@"]"];
        NSString *inner = isBracketed ? [name substringWithRange:NSMakeRange(2, [name length] - 3)] : name;
        [names addObject:isBracketed ? [inner stringByReplacingOccurrencesOfString:@" " withString:@"/"] : inner];
    }
}

static Options parse(int argc, char **argv) {
    static const struct option known[] = {
        {"skip", required_argument, NULL, 's'},      {"list", no_argument, NULL, 'l'},         {"junit", required_argument, NULL, 'j'},
        {"resources", required_argument, NULL, 'r'}, {"XCTest", required_argument, NULL, 'X'}, {"help", no_argument, NULL, 'h'},
        {0},
    };
    Options options = {.only = [NSMutableArray array], .skipped = [NSMutableArray array]};
    optind = 0;
    // Arguments come in order as option 1, and `-[Class test]` as the option `[`.
    for (int option; (option = getopt_long_only(argc, argv, "-[:", known, NULL)) != -1;) {
        switch (option) {
        case 1: addNames(options.only, optarg); break;
        case '[': addNames(options.only, argv[optind - 1]); break;
        case 'X': if (strcmp(optarg, "All") != 0) addNames(options.only, optarg); break;
        case 's': addNames(options.skipped, optarg); break;
        case 'l': options.lists = YES; break;
        case 'j': options.junit = optarg; break;
        case 'r': options.resources = optarg; break;
        case 'h': printf(usage, argv[0]); exit(EXIT_SUCCESS);
        default: errx(usageStatus, "--help lists the options");
        }
    }
    while (optind < argc) addNames(options.only, argv[optind++]);
    // The tests may parse arguments of their own.
    optind = 1;
    return options;
}

static NSString *pathOf(XCTestCase *test) {
    return [NSString stringWithFormat:@"%@/%@", NSStringFromClass([test class]), test.xct_method];
}

/// A name that matches nothing is an error, since a misspelt one would leave tests out unseen.
static void selectTests(XCTestSuite *all, Options options) {
    NSSet *only = [NSSet setWithArray:options.only], *skipped = [NSSet setWithArray:options.skipped];
    NSMutableSet *seen = [NSMutableSet set];
    [all xct_filter:^BOOL(XCTestCase *test, XCTestSuite *suite) {
        NSSet *names = [NSSet setWithObjects:pathOf(test), NSStringFromClass([test class]), suite.name, nil];
        [seen unionSet:names];
        return (![only count] || [names intersectsSet:only]) && ![names intersectsSet:skipped];
    }];
    for (NSString *name in [options.only arrayByAddingObjectsFromArray:options.skipped])
        if (![seen containsObject:name]) errx(usageStatus, "no test is named '%s'; --list prints the names", [name UTF8String]);
}

static NSBundle *installBundle(const char *resources) {
    char *path = realpath(resources ?: "/proc/self/exe", NULL);
    if (!path) err(usageStatus, "cannot find the resources in '%s'", resources ?: "/proc/self/exe");
    NSString *found = [[NSFileManager defaultManager] stringWithFileSystemRepresentation:path length:strlen(path)];
    NSBundle *bundle = XCTInstallTestBundle(resources ? found : [found stringByDeletingLastPathComponent]);
    if (!bundle) errx(usageStatus, "cannot find the resources in '%s': not a readable folder", resources ?: path);
    free(path);
    return bundle;
}

/// Xcode's three levels: the whole run, the bundle, and the classes.
static XCTestSuite *arrange(XCTestSuite *classes, BOOL isSelection) {
    // Test frameworks catch +testSuiteWithName: to set up once for the run, so only one of the two is made by it.
    XCTestSuite *all = [[XCTestSuite alloc] initWithName:isSelection ? @"Selected tests" : @"All tests"];
    XCTestSuite *bundle = [XCTestSuite testSuiteWithName:[[[NSProcessInfo processInfo] processName] stringByAppendingString:@".xctest"]];
    for (XCTest *test in classes.tests) [bundle addTest:test];
    [all addTest:bundle];
    return all;
}

int XCTestMain(int argc, char **argv) {
    @autoreleasepool {
        Options options = parse(argc, argv);
        NSBundle *bundle = installBundle(options.resources);
        XCTestSuite *classes = XCTestSuite.defaultTestSuite;
        BOOL isSelection = [options.only count] || [options.skipped count];
        if (isSelection) selectTests(classes, options);
        if (options.lists) {
            [classes xct_filter:^BOOL(XCTestCase *test, XCTestSuite *suite) { return XCTPrint(@"%@", pathOf(test)), YES; }];
            return EXIT_SUCCESS;
        }

        XCTestObservationCenter *center = XCTestObservationCenter.sharedTestObservationCenter;
        XCTJUnitObserver *junit = options.junit ? [[XCTJUnitObserver alloc] initWithPath:options.junit] : nil;
        if (options.junit && !junit) err(usageStatus, "cannot write '%s'", options.junit);
        if (junit) [center addTestObserver:junit];
        [center addTestObserver:[XCTLogObserver new]];
        // What a test prints then stays in order with its NSLog lines, and is not lost in a crash.
        setvbuf(stdout, NULL, _IOLBF, 0);
        XCTWatchForCrashes(XCTWriteJUnitAfterCrash);

        XCTestSuite *all = arrange(classes, isSelection);
        XCTTellObservers(@selector(testBundleWillStart:), NO, ^(id observer) { [observer testBundleWillStart:bundle]; });
        [all runTest];
        XCTTellObservers(@selector(testBundleDidFinish:), YES, ^(id observer) { [observer testBundleDidFinish:bundle]; });
        XCTStopWatchingForCrashes();

        if (junit && ![junit finish]) err(usageStatus, "cannot write '%s'", options.junit);
        if (!all.testRun.executionCount) warnx("no test ran");
        return all.testRun.executionCount && all.testRun.hasSucceeded ? EXIT_SUCCESS : EXIT_FAILURE;
    }
}

// A program that defines its own `main` gets that one.
int main(int argc, char **argv) {
    return XCTestMain(argc, argv);
}
