// An expectation that key-value observing fulfills.

#import <XCTest/XCTestExpectation.h>

NS_ASSUME_NONNULL_BEGIN

typedef BOOL (^XCKeyValueObservingExpectationHandler)(id observedObject, NSDictionary *change);

@interface XCTKVOExpectation : XCTestExpectation

- (instancetype)initWithKeyPath:(NSString *)keyPath
                         object:(id)object
                  expectedValue:(nullable id)expectedValue
                        options:(NSKeyValueObservingOptions)options;
/// The present value counts too.
- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object expectedValue:(nullable id)expectedValue;
/// Any change fulfills it.
- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object;

@property(readonly, copy) NSString *keyPath;
@property(readonly, strong) id observedObject;
@property(readonly, strong, nullable) id expectedValue;
@property(readonly) NSKeyValueObservingOptions options;
/// Decides in place of the expected value.
@property(copy, nullable) XCKeyValueObservingExpectationHandler handler;

@end

NS_ASSUME_NONNULL_END
