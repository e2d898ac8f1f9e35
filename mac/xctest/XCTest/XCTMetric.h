// What a performance test measures, and how.

#import <XCTest/XCTestDefines.h>

NS_ASSUME_NONNULL_BEGIN

typedef NSString *XCTPerformanceMetric;
XCT_EXPORT XCTPerformanceMetric const XCTPerformanceMetric_WallClockTime;

/// Only the classes below can be measured.
@protocol XCTMetric <NSCopying, NSObject>
@end

@interface XCTClockMetric : NSObject <XCTMetric>
@end

@interface XCTCPUMetric : NSObject <XCTMetric>
- (instancetype)initLimitingToCurrentThread:(BOOL)limitToCurrentThread;
@end

/// The growth of the resident set.
@interface XCTMemoryMetric : NSObject <XCTMetric>
@end

typedef NS_OPTIONS(NSUInteger, XCTMeasurementInvocationOptions) {
    XCTMeasurementInvocationNone = 0,
    XCTMeasurementInvocationManuallyStart = 1 << 0,
    XCTMeasurementInvocationManuallyStop = 1 << 1,
};

@interface XCTMeasureOptions : NSObject <NSCopying>

@property(class, readonly, copy) XCTMeasureOptions *defaultOptions;
@property(nonatomic) XCTMeasurementInvocationOptions invocationOptions;
/// The block runs once more than this, and the first run is not counted.
@property(nonatomic) NSUInteger iterationCount;

@end

NS_ASSUME_NONNULL_END
