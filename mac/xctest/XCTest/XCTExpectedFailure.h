// Failures that are known, and so do not fail the test.

#import <XCTest/XCTIssue.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTExpectedFailureOptions : NSObject <NSCopying>

+ (XCTExpectedFailureOptions *)nonStrictOptions;

/// Chooses the issues that are expected. By default all are.
@property(copy) BOOL (^issueMatcher)(XCTIssue *issue);
@property(getter=isEnabled) BOOL enabled;
/// Whether the test fails if no such issue arises.
@property(getter=isStrict) BOOL strict;

@end

@interface XCTExpectedFailure : NSObject

@property(readonly, copy, nullable) NSString *failureReason;
@property(readonly) XCTIssue *issue;

@end

// These two hold for the rest of the test.
XCT_EXPORT void XCTExpectFailure(NSString *_Nullable reason);
XCT_EXPORT void XCTExpectFailureWithOptions(NSString *_Nullable reason, XCTExpectedFailureOptions *options);

XCT_EXPORT void XCTExpectFailureInBlock(NSString *_Nullable reason, XCT_NOESCAPE void (^block)(void));
XCT_EXPORT void XCTExpectFailureWithOptionsInBlock(NSString *_Nullable reason, XCTExpectedFailureOptions *options,
                                                   XCT_NOESCAPE void (^block)(void));

NS_ASSUME_NONNULL_END
