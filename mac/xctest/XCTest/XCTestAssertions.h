// The assertions. Each evaluates its operands once, and ends in an optional literal format with its arguments.

#import <XCTest/XCTestAssertionsImpl.h>

#define XCTFail(...) _XCT_FAIL(YES, NULL, nil, __VA_ARGS__)

#define XCTAssert(expression, ...) _XCT_ASSERT("(" #expression ") is true", _XCT_TRUE(expression), __VA_ARGS__)
#define XCTAssertTrue(expression, ...) _XCT_ASSERT("(" #expression ") is true", _XCT_TRUE(expression), __VA_ARGS__)
#define XCTAssertFalse(expression, ...) _XCT_ASSERT("(" #expression ") is false", _XCT_TRUE(!(expression)), __VA_ARGS__)

#define XCTAssertNil(expression, ...) _XCT_ASSERT("(" #expression ") == nil", _XCT_NIL(expression), __VA_ARGS__)
#define XCTAssertNotNil(expression, ...) _XCT_ASSERT("(" #expression ") != nil", _XCT_TRUE(expression), __VA_ARGS__)

#define XCTAssertEqualObjects(left, right, ...) \
    _XCT_ASSERT("(" #left ") equal to (" #right ")", _XCT_OBJECTS(left, right, NO, "is not equal to"), __VA_ARGS__)
#define XCTAssertNotEqualObjects(left, right, ...) \
    _XCT_ASSERT("(" #left ") not equal to (" #right ")", _XCT_OBJECTS(left, right, YES, "is equal to"), __VA_ARGS__)

#define XCTAssertIdentical(left, right, ...) \
    _XCT_ASSERT("(" #left ") identical to (" #right ")", _XCT_IDENTITIES(left, right, !=, "is not identical to"), __VA_ARGS__)
#define XCTAssertNotIdentical(left, right, ...) \
    _XCT_ASSERT("(" #left ") not identical to (" #right ")", _XCT_IDENTITIES(left, right, ==, "is identical to"), __VA_ARGS__)

#define XCTAssertEqual(left, right, ...) \
    _XCT_ASSERT("(" #left ") equal to (" #right ")", _XCT_SCALARS(left, right, !=, "is not equal to"), __VA_ARGS__)
#define XCTAssertNotEqual(left, right, ...) \
    _XCT_ASSERT("(" #left ") not equal to (" #right ")", _XCT_SCALARS(left, right, ==, "is equal to"), __VA_ARGS__)
#define XCTAssertGreaterThan(left, right, ...) \
    _XCT_ASSERT("(" #left ") greater than (" #right ")", _XCT_SCALARS(left, right, <=, "is not greater than"), __VA_ARGS__)
#define XCTAssertGreaterThanOrEqual(left, right, ...) \
    _XCT_ASSERT("(" #left ") greater than or equal to (" #right ")", _XCT_SCALARS(left, right, <, "is less than"), __VA_ARGS__)
#define XCTAssertLessThan(left, right, ...) \
    _XCT_ASSERT("(" #left ") less than (" #right ")", _XCT_SCALARS(left, right, >=, "is not less than"), __VA_ARGS__)
#define XCTAssertLessThanOrEqual(left, right, ...) \
    _XCT_ASSERT("(" #left ") less than or equal to (" #right ")", _XCT_SCALARS(left, right, >, "is greater than"), __VA_ARGS__)

#define XCTAssertEqualWithAccuracy(left, right, accuracy, ...) \
    _XCT_ASSERT("(" #left ") equal to (" #right ") +/- (" #accuracy ")", \
                _XCT_NEAR(left, right, accuracy, NO, "is not equal to"), __VA_ARGS__)
#define XCTAssertNotEqualWithAccuracy(left, right, accuracy, ...) \
    _XCT_ASSERT("(" #left ") not equal to (" #right ") +/- (" #accuracy ")", \
                _XCT_NEAR(left, right, accuracy, YES, "is equal to"), __VA_ARGS__)

#define XCTAssertThrows(expression, ...) _XCT_ASSERT_THROW("(" #expression ") throws", expression, YES, YES, __VA_ARGS__)
#define XCTAssertThrowsSpecific(expression, type, ...) \
    _XCT_ASSERT_THROW("(" #expression ") throws <" #type ">", expression, _XCT_IS(type), YES, __VA_ARGS__)
#define XCTAssertThrowsSpecificNamed(expression, type, name, ...) \
    _XCT_ASSERT_THROW("(" #expression ") throws <" #type ", " #name ">", expression, _XCT_IS_NAMED(type, name), YES, __VA_ARGS__)

#define XCTAssertNoThrow(expression, ...) _XCT_ASSERT_THROW("(" #expression ") does not throw", expression, YES, NO, __VA_ARGS__)
#define XCTAssertNoThrowSpecific(expression, type, ...) \
    _XCT_ASSERT_THROW("(" #expression ") does not throw <" #type ">", expression, _XCT_IS(type), NO, __VA_ARGS__)
#define XCTAssertNoThrowSpecificNamed(expression, type, name, ...) \
    _XCT_ASSERT_THROW("(" #expression ") does not throw <" #type ", " #name ">", expression, _XCT_IS_NAMED(type, name), NO, __VA_ARGS__)
