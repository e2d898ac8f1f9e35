// An expectation that a notification fulfills.

#import <XCTest/XCTestExpectation.h>

NS_ASSUME_NONNULL_BEGIN

typedef BOOL (^XCNotificationExpectationHandler)(NSNotification *notification);

@interface XCTNSNotificationExpectation : XCTestExpectation

- (instancetype)initWithName:(NSString *)name object:(nullable id)object notificationCenter:(NSNotificationCenter *)center;
- (instancetype)initWithName:(NSString *)name object:(nullable id)object;
- (instancetype)initWithName:(NSString *)name;

@property(readonly, copy) NSString *notificationName;
@property(readonly, strong, nullable) id observedObject;
@property(readonly, strong) NSNotificationCenter *notificationCenter;
/// Says whether a notification counts.
@property(copy, nullable) XCNotificationExpectationHandler handler;

@end

NS_ASSUME_NONNULL_END
