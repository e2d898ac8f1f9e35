// Ending a test early, as neither passed nor failed.

#import <XCTest/XCTestDefines.h>

NS_ASSUME_NONNULL_BEGIN

XCT_EXPORT void _XCTSkip(const char *file, NSUInteger line, const char *_Nullable cause, NSString *format, ...)
    __attribute__((noreturn)) NS_FORMAT_FUNCTION(4, 5);

#define XCTSkip(...) _XCTSkip(__FILE__, __LINE__, NULL, _XCT_MESSAGE(__VA_ARGS__))
#define XCTSkipIf(expression, ...) \
    ((expression) ? _XCTSkip(__FILE__, __LINE__, "(" #expression ") is true", _XCT_MESSAGE(__VA_ARGS__)) : (void)0)
#define XCTSkipUnless(expression, ...) \
    ((expression) ? (void)0 : _XCTSkip(__FILE__, __LINE__, "(" #expression ") is false", _XCT_MESSAGE(__VA_ARGS__)))

NS_ASSUME_NONNULL_END
