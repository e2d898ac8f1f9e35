// The headers serve Objective-C++ without ARC, and C++ exceptions fail a test like any other.
//@ abis: mac
//@ needs: blocks foundation
//@ link-flags: -lrobjc-xctest
//@ flags: -Wextra -Wno-unused-parameter
//> FILE: error: -[T testCaught] : ((thrower()) is true) failed: throwing an unknown exception
//> Test Case '-[T testCaught]' failed (T seconds).
//> <unknown>:0: error: -[T testUncaught] : failed: throwing an unknown exception
//> Test Case '-[T testUncaught]' failed (T seconds).
//> status 1
#include <string>

#include "Child.h"

static int thrower() { throw std::string("C++"); }

@interface T : XCTestCase
@end

@implementation T {
    NSMutableArray *_fixture;
}
- (void)setUp { _fixture = [NSMutableArray array]; }
- (void)tearDown { XCTAssertEqual([_fixture count], 0); }
- (void)testCaught {
    XCTAssertThrows(thrower());
    XCTAssertEqual(std::string("a"), std::string("a"));
    XCTAssertTrue(thrower());
}
- (void)testUncaught { thrower(); }
@end

static void runChildren(void) {
    run("error:|seconds\\\\)", "");
}
