// Tests are found, also inherited ones, and each gets a new object with its set-up and tear-down in Xcode's order.
//@ abis: mac
//@ needs: arc blocks foundation
//@ link-flags: -lrobjc-xctest
//> Test Suite 'All tests' started at DATE.
//> Test Suite 'test.xctest' started at DATE.
//> Test Suite 'Base' started at DATE.
//> +setUp Base
//> Test Case '-[Base testShared]' started.
//> Test Case '-[Base testShared]' passed (T seconds).
//> +tearDown
//> Test Suite 'Base' passed at DATE.
//> Executed 1 test, with 0 failures (0 unexpected) in T (T) seconds
//> Test Suite 'Derived' started at DATE.
//> +setUp Derived
//> Test Case '-[Derived testBlocks]' started.
//> asynchronous
//> setUpWithError
//> setUp
//> added last
//> added first
//> tearDown
//> tearDownWithError
//> Test Case '-[Derived testBlocks]' passed (T seconds).
//> Test Case '-[Derived testShared]' started.
//> asynchronous
//> setUpWithError
//> setUp
//> tearDown
//> tearDownWithError
//> Test Case '-[Derived testShared]' passed (T seconds).
//> +tearDown
//> Test Suite 'Derived' passed at DATE.
//> Executed 2 tests, with 0 failures (0 unexpected) in T (T) seconds
//> Test Suite 'test.xctest' passed at DATE.
//> Executed 3 tests, with 0 failures (0 unexpected) in T (T) seconds
//> Test Suite 'All tests' passed at DATE.
//> Executed 3 tests, with 0 failures (0 unexpected) in T (T) seconds
//> status 0
#include <objc/runtime.h>

#include "Child.h"

@interface Base : XCTestCase
@end

@implementation Base {
    int _runs;
}
+ (void)setUp { printf("+setUp %s\n", class_getName(self)); }
+ (void)tearDown { puts("+tearDown"); }
- (void)testShared { XCTAssertEqual(++_runs, 1); }
- (void)testTakes:(int)argument { XCTFail(); }
- (int)testReturns { XCTFail(); return 0; }
- (void)helper { XCTFail(); }
@end

@interface Derived : Base
@end

@implementation Derived
- (void)setUpWithCompletionHandler:(void (^)(NSError *))completion {
    [self performSelector:@selector(finish:) withObject:[completion copy] afterDelay:0];
}
- (void)finish:(void (^)(NSError *))completion { puts("asynchronous"); completion(nil); }
- (BOOL)setUpWithError:(NSError **)error { puts("setUpWithError"); return YES; }
- (void)setUp { puts("setUp"); }
- (void)tearDown { puts("tearDown"); }
- (BOOL)tearDownWithError:(NSError **)error { puts("tearDownWithError"); return YES; }
- (void)testBlocks {
    [self testShared];
    [self addTeardownBlock:^{ puts("added first"); }];
    [self addTeardownBlock:^{ puts("added last"); }];
}
@end

static void runChildren(void) {
    run(".", "");
}
