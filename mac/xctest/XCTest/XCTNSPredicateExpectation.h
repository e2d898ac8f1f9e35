// An expectation that is fulfilled when a predicate comes true during a wait.

#import <XCTest/XCTestExpectation.h>

NS_ASSUME_NONNULL_BEGIN

typedef BOOL (^XCPredicateExpectationHandler)(void);

@interface XCTNSPredicateExpectation : XCTestExpectation

- (instancetype)initWithPredicate:(NSPredicate *)predicate object:(nullable id)object;

@property(readonly, copy) NSPredicate *predicate;
@property(readonly, strong, nullable) id object;
/// Has the last word once the predicate is true.
@property(copy, nullable) XCPredicateExpectationHandler handler;

@end

NS_ASSUME_NONNULL_END
