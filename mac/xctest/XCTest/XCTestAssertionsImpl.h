// What the assertions expand to. `claim` is the text of what is asserted, and `finding` what was seen instead.

#import <XCTest/XCTestDefines.h>

NS_ASSUME_NONNULL_BEGIN

@class XCTestCase;

/// Records a failure in `test`, or with nil in the test that is running.
XCT_EXPORT void _XCTFailureHandler(XCTestCase *_Nullable test, BOOL expected, const char *file, NSUInteger line,
                                   NSString *condition, NSString *_Nullable format, ...);
XCT_EXPORT void _XCTPreformattedFailureHandler(XCTestCase *_Nullable test, BOOL expected, NSString *file, NSUInteger line,
                                               NSString *condition, NSString *_Nullable message);

// Libraries that define assertions of their own use these two.
#define _XCTRegisterFailure(test, condition, ...) _XCTFailureHandler(test, YES, __FILE__, __LINE__, condition, @"" __VA_ARGS__)
#define _XCTPrimitiveFail(test, ...) _XCTRegisterFailure(test, @"failed", __VA_ARGS__)

XCT_EXPORT void _XCTAssertionFailed(BOOL expected, const char *file, NSUInteger line, const char *_Nullable claim,
                                    NSString *_Nullable finding, NSString *format, ...) NS_FORMAT_FUNCTION(6, 7);
XCT_EXPORT NSString *_XCTDescribeValue(const volatile void *value, const char *type, size_t size);
XCT_EXPORT NSString *_XCTDescribeObject(id _Nullable object);
XCT_EXPORT NSString *_XCTDescribeRelation(NSString *left, const char *relation, NSString *right, NSString *_Nullable accuracy);
/// `thrown` is nil for what is no object.
XCT_EXPORT NSString *_XCTDescribeThrown(id _Nullable thrown);
/// Throws again what XCTest threw to end the test.
XCT_EXPORT void _XCTPassInterruption(id thrown);
XCT_EXPORT BOOL _XCTExceptionIsNamed(id thrown, NSString *_Nullable name);

#define _XCT_FAIL(expected, claim, finding, ...) \
    _XCTAssertionFailed(expected, __FILE__, __LINE__, claim, finding, _XCT_MESSAGE(__VA_ARGS__))

#define _XCT_VALUE(variable) _XCTDescribeValue((const volatile void *)&variable, @encode(__typeof__(variable)), sizeof variable)

// `body` is a statement expression that evaluates the operands, and sets `_xct_finding` if the claim is false.
// Comparing a count with a plain number is usual in tests, and so draws no warning.
#define _XCT_ASSERT(claim, body, ...) \
    ({ \
        NSString *_xct_finding = nil; \
        BOOL _xct_expected = YES; \
        @try { \
            _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wsign-compare\"") \
            body; \
            _Pragma("clang diagnostic pop") \
        } @catch (id _xct_thrown) { \
            _XCTPassInterruption(_xct_thrown); \
            _xct_finding = _XCTDescribeThrown(_xct_thrown); \
            _xct_expected = NO; \
        } @catch (...) { \
            _xct_finding = _XCTDescribeThrown(nil); \
            _xct_expected = NO; \
        } \
        if (_xct_finding) _XCT_FAIL(_xct_expected, claim, _xct_finding, __VA_ARGS__); \
    })

#define _XCT_TRUE(expression) ({ if (!(expression)) _xct_finding = @""; })

#define _XCT_NIL(expression) \
    ({ \
        id _xct_object = (expression); \
        if (_xct_object) _xct_finding = _XCTDescribeObject(_xct_object); \
    })

#define _XCT_OBJECTS(left, right, failsIfEqual, relation) \
    ({ \
        id _xct_left = (left); \
        id _xct_right = (right); \
        if ((_xct_left == _xct_right || [_xct_left isEqual:_xct_right]) == failsIfEqual) \
            _xct_finding = _XCTDescribeRelation(_XCTDescribeObject(_xct_left), relation, _XCTDescribeObject(_xct_right), nil); \
    })

#define _XCT_IDENTITIES(left, right, failsIf, relation) \
    ({ \
        id _xct_left = (left); \
        id _xct_right = (right); \
        if (_xct_left failsIf _xct_right) \
            _xct_finding = _XCTDescribeRelation(_XCTDescribeObject(_xct_left), relation, _XCTDescribeObject(_xct_right), nil); \
    })

#define _XCT_SCALARS(left, right, failsIf, relation) \
    ({ \
        __typeof__(left) _xct_left = (left); \
        __typeof__(right) _xct_right = (right); \
        if (_xct_left failsIf _xct_right) \
            _xct_finding = _XCTDescribeRelation(_XCT_VALUE(_xct_left), relation, _XCT_VALUE(_xct_right), nil); \
    })

// The smaller is taken from the larger, for unsigned types. NaN is near nothing.
#define _XCT_NEAR(left, right, accuracy, failsIfNear, relation) \
    ({ \
        __typeof__(left) _xct_left = (left); \
        __typeof__(right) _xct_right = (right); \
        __typeof__(accuracy) _xct_accuracy = (accuracy); \
        BOOL _xct_near = _xct_left == _xct_right || \
            (_xct_left > _xct_right ? _xct_left - _xct_right : _xct_right - _xct_left) <= _xct_accuracy; \
        if (_xct_near == failsIfNear) \
            _xct_finding = _XCTDescribeRelation(_XCT_VALUE(_xct_left), relation, _XCT_VALUE(_xct_right), _XCT_VALUE(_xct_accuracy)); \
    })

// `matches` judges `_xct_thrown`, which is nil for what is no object.
#define _XCT_ASSERT_THROW(claim, expression, matches, shouldMatch, ...) \
    ({ \
        id _xct_thrown = nil; \
        BOOL _xct_threw = YES; \
        @try { \
            (void)(expression); \
            _xct_threw = NO; \
        } @catch (id _xct_caught) { \
            _XCTPassInterruption(_xct_caught); \
            _xct_thrown = _xct_caught; \
        } @catch (...) { \
        } \
        if ((_xct_threw && (matches)) != shouldMatch) \
            _XCT_FAIL(YES, claim, _xct_threw ? _XCTDescribeThrown(_xct_thrown) : nil, __VA_ARGS__); \
    })

#define _XCT_IS(type) [_xct_thrown isKindOfClass:[type class]]
#define _XCT_IS_NAMED(type, name) (_XCT_IS(type) && _XCTExceptionIsNamed(_xct_thrown, name))

NS_ASSUME_NONNULL_END
