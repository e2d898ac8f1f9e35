// The list of observers.

#import <XCTest/XCTestObservation.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTestObservationCenter : NSObject

@property(class, readonly) XCTestObservationCenter *sharedTestObservationCenter;

- (void)addTestObserver:(id<XCTestObservation>)observer;
- (void)removeTestObserver:(id<XCTestObservation>)observer;

@end

NS_ASSUME_NONNULL_END
