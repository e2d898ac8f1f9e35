// The JUnit report is well formed, also after a crash or an exit, and these name their test.
//@ abis: mac
//@ needs: arc blocks foundation
//@ link-flags: -lrobjc-xctest
//@ no-valgrind: the children crash on purpose
//> status 1
//> <?xml version="1.0" encoding="UTF-8"?>
//> <testsuites tests="4" failures="1" errors="1" skipped="1">
//> <testsuite name="Calm" tests="4" failures="1" errors="1" skipped="1">
//> <testcase classname="Calm" name="testFails">
//> <failure message="failed - &#60;&#38;&#34;&#62; &#233; &#65533; &#128512;">FILE: failed - &#60;&#38;&#34;&#62; &#233; &#65533; &#128512;</failure>
//> </testcase>
//> <testcase classname="Calm" name="testPasses"/>
//> <testcase classname="Calm" name="testSkips">
//> <skipped message="Test skipped"/>
//> </testcase>
//> <testcase classname="Calm" name="testThrows">
//> <error message="failed: throwing &#34;text&#34;">&#60;unknown&#62;:0: failed: throwing &#34;text&#34;</error>
//> </testcase>
//> </testsuite>
//> </testsuites>
//> Test Case '-[Wild testAborts]' started.
//> <unknown>:0: error: -[Wild testAborts] : crashed with SIGABRT
//> Test Case '-[Wild testAborts]' failed (T seconds).
//> signal 6
//> <?xml version="1.0" encoding="UTF-8"?>
//> <testsuites tests="2" failures="0" errors="1" skipped="0">
//> <testsuite name="Calm" tests="1" failures="0" errors="0" skipped="0">
//> <testcase classname="Calm" name="testPasses"/>
//> </testsuite>
//> <testsuite name="Wild" tests="1" failures="0" errors="1" skipped="0">
//> <testcase classname="Wild" name="testAborts">
//> <error message="crashed with SIGABRT"/>
//> </testcase>
//> </testsuite>
//> </testsuites>
//> <unknown>:0: error: -[Wild testExits] : called exit
//> status 1
//> <unknown>:0: error: -[Wild testIsKilled] : ended by SIGTERM
//> signal 15
#include <signal.h>

#include "Child.h"

@interface Calm : XCTestCase
@end

@implementation Calm
- (void)testFails { XCTFail(@"<&\"> é \001 😀"); }
- (void)testPasses {}
- (void)testSkips { XCTSkip(); }
- (void)testThrows { @throw @"text"; }
@end

@interface Wild : XCTestCase
@end

@implementation Wild
- (void)testAborts { abort(); }
- (void)testExits { exit(0); }
- (void)testIsKilled { raise(SIGTERM); }
@end

static void showReport(void) {
    @autoreleasepool {
        CHECK([[[NSXMLParser alloc] initWithData:[NSData dataWithContentsOfFile:@"report.xml"]] parse]);
    }
    CHECK_EQ(system("sed -E -e 's/ time=\"[0-9.]+\"//' -e 's|>[^<]*\\.m:[0-9]+|>FILE|' -e 's/^ +//' report.xml"), 0);
}

static void runChildren(void) {
    run("testPasses. passed", "Calm --junit report.xml");
    showReport();
    run("Wild test", "Calm/testPasses Wild --junit report.xml");
    showReport();
    run("error:", "Wild/testExits");
    run("error:", "Wild/testIsKilled");
}
