// The errors that a wait hands to its handler.

#import <XCTest/XCTestDefines.h>

NS_ASSUME_NONNULL_BEGIN

XCT_EXPORT NSString *const XCTestErrorDomain;

typedef NS_ENUM(NSInteger, XCTestErrorCode) {
    XCTestErrorCodeTimeoutWhileWaiting,
    XCTestErrorCodeFailureWhileWaiting,
};

NS_ASSUME_NONNULL_END
