// Each assertion passes and fails when it should, with Xcode's words.
//@ abis: mac
//@ needs: arc blocks foundation
//@ link-flags: -lrobjc-xctest
//> FILE: error: -[T testFailing] : failed
//> FILE: error: -[T testFailing] : failed - in a function
//> FILE: error: -[T testFailing] : ((NO) is true) failed - 100% plain
//> FILE: error: -[T testFailing] : ((1 > 2) is true) failed - a
//> FILE: error: -[T testFailing] : ((256) is false) failed
//> FILE: error: -[T testFailing] : ((a) == nil) failed: "a"
//> FILE: error: -[T testFailing] : ((nil) != nil) failed
//> FILE: error: -[T testFailing] : ((a) equal to (nil)) failed: ("a") is not equal to ("(null)")
//> FILE: error: -[T testFailing] : ((a) not equal to (copy)) failed: ("a") is equal to ("a")
//> FILE: error: -[T testFailing] : ((a) identical to (copy)) failed: ("a") is not identical to ("a")
//> FILE: error: -[T testFailing] : ((b) not identical to (b)) failed: ("b") is identical to ("b")
//> FILE: error: -[T testFailing] : ((-1) equal to (2u)) failed: ("-1") is not equal to ("2")
//> FILE: error: -[T testFailing] : ((@selector(one)) equal to (@selector(two))) failed: ("one") is not equal to ("two")
//> FILE: error: -[T testFailing] : ((0.5) not equal to (0.5f)) failed: ("0.5") is equal to ("0.5")
//> FILE: error: -[T testFailing] : ((1) greater than (1)) failed: ("1") is not greater than ("1")
//> FILE: error: -[T testFailing] : ((1) greater than or equal to (2)) failed: ("1") is less than ("2")
//> FILE: error: -[T testFailing] : ((1) less than (1)) failed: ("1") is not less than ("1")
//> FILE: error: -[T testFailing] : ((2) less than or equal to (1)) failed: ("2") is greater than ("1")
//> FILE: error: -[T testFailing] : ((1u) equal to (5u) +/- (3u)) failed: ("1") is not equal to ("5") +/- ("3")
//> FILE: error: -[T testFailing] : ((NAN) equal to (1) +/- (9)) failed: ("nan") is not equal to ("1") +/- ("9")
//> FILE: error: -[T testFailing] : ((1) not equal to (2) +/- (1)) failed: ("1") is equal to ("2") +/- ("1")
//> FILE: error: -[T testFailing] : ((a) throws) failed
//> FILE: error: -[T testFailing] : ((raise_([NSException class])) throws <Special>) failed: throwing "why" (Name)
//> FILE: error: -[T testFailing] : ((raise_([Special class])) throws <Special, @"Other">) failed: throwing "why" (Name)
//> FILE: error: -[T testFailing] : ((raise_([Special class])) does not throw) failed: throwing "why" (Name)
//> FILE: error: -[T testFailing] : ((raise_([Special class])) does not throw <Special>) failed: throwing "why" (Name)
//> FILE: error: -[T testFailing] : ((raise_([Special class])) does not throw <Special, @"Name">) failed: throwing "why" (Name)
//> FILE: error: -[T testFailing] : ((raise_([Special class])) equal to (0)) failed: throwing "why" (Name)
//> Test Case '-[T testFailing]' failed (T seconds).
//> Test Case '-[T testPassing]' passed (T seconds).
//> status 1
#include "Child.h"

@interface Special : NSException
@end
@implementation Special
@end

static int raise_(Class kind) {
    [[kind exceptionWithName:@"Name" reason:@"why" userInfo:nil] raise];
    return 0;
}

static void helper(void) {
    XCTFail(@"in a %s", "function");
}

@interface T : XCTestCase
@end

@implementation T
- (void)testFailing {
    id a = @"a", b = @"b", copy = [a mutableCopy];
    XCTFail();
    helper();
    XCTAssert(NO, "100%% plain");
    XCTAssertTrue(1 > 2, @"%@", a);
    XCTAssertFalse(256);
    XCTAssertNil(a);
    XCTAssertNotNil(nil);
    XCTAssertEqualObjects(a, nil);
    XCTAssertNotEqualObjects(a, copy);
    XCTAssertIdentical(a, copy);
    XCTAssertNotIdentical(b, b);
    XCTAssertEqual(-1, 2u);
    XCTAssertEqual(@selector(one), @selector(two));
    XCTAssertNotEqual(0.5, 0.5f);
    XCTAssertGreaterThan(1, 1);
    XCTAssertGreaterThanOrEqual(1, 2);
    XCTAssertLessThan(1, 1);
    XCTAssertLessThanOrEqual(2, 1);
    XCTAssertEqualWithAccuracy(1u, 5u, 3u);
    XCTAssertEqualWithAccuracy(NAN, 1, 9);
    XCTAssertNotEqualWithAccuracy(1, 2, 1);
    XCTAssertThrows(a);
    XCTAssertThrowsSpecific(raise_([NSException class]), Special);
    XCTAssertThrowsSpecificNamed(raise_([Special class]), Special, @"Other");
    XCTAssertNoThrow(raise_([Special class]));
    XCTAssertNoThrowSpecific(raise_([Special class]), Special);
    XCTAssertNoThrowSpecificNamed(raise_([Special class]), Special, @"Name");
    XCTAssertEqual(raise_([Special class]), 0);
}

- (void)testPassing {
    id a = @"a", copy = [a mutableCopy];
    int count = 0;
    XCTAssert(256, @"%d", count++);
    XCTAssertFalse(NO);
    XCTAssertNil(nil);
    XCTAssertNotNil(a);
    XCTAssertEqualObjects(a, copy);
    XCTAssertEqualObjects(nil, nil);
    XCTAssertNotEqualObjects(nil, a);
    XCTAssertIdentical(a, a);
    XCTAssertNotIdentical(a, copy);
    XCTAssertEqual(count++, 0);
    XCTAssertEqual([a length], count);
    XCTAssertEqual([self class], [T class]);
    XCTAssertNotEqual(a, nil);
    XCTAssertGreaterThan(2, 1);
    XCTAssertGreaterThanOrEqual(1, 1);
    XCTAssertLessThan(1, 2);
    XCTAssertLessThanOrEqual(1, 1);
    XCTAssertEqualWithAccuracy(1u, 4u, 3u);
    XCTAssertEqualWithAccuracy(INFINITY, INFINITY, 0);
    XCTAssertNotEqualWithAccuracy(1.0, 2.0, 0.5);
    XCTAssertThrows(^{ @throw a; }());
    XCTAssertThrowsSpecific(raise_([Special class]), NSException);
    XCTAssertThrowsSpecificNamed(raise_([Special class]), Special, @"Name");
    XCTAssertNoThrow(helper);
    XCTAssertNoThrowSpecific(raise_([NSException class]), Special);
    XCTAssertNoThrowSpecificNamed(raise_([Special class]), Special, @"Other");
}
@end

static void runChildren(void) {
    run("error:|seconds\\\\)", "");
}
