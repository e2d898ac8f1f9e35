// Something that a test waits for.

#import <XCTest/XCTestDefines.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTestExpectation : NSObject

- (instancetype)initWithDescription:(NSString *)expectationDescription;

@property(copy) NSString *expectationDescription;
/// Whether it is a failure for it to be fulfilled.
@property(getter=isInverted) BOOL inverted;
@property(nonatomic) NSUInteger expectedFulfillmentCount;
@property(nonatomic) BOOL assertForOverFulfill;

/// Any thread may call it.
- (void)fulfill;

@end

NS_ASSUME_NONNULL_END
