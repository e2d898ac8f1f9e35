// An expectation that key-value observing fulfills.

#import "Internal.h"
#import <stdatomic.h>

@implementation XCTKVOExpectation {
    atomic_bool _xct_isObserving;
}

- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object expectedValue:(id)value options:(NSKeyValueObservingOptions)options {
    NSString *goal = value ? [NSString stringWithFormat:@"to be '%@'", value] : @"to change";
    if ((self = [super initWithDescription:[NSString stringWithFormat:@"Expect value of '%@' of %@ %@", keyPath, object, goal]])) {
        _keyPath = [keyPath copy];
        _observedObject = object;
        _expectedValue = value;
        _options = options;
        _xct_isObserving = YES;
        [object addObserver:self forKeyPath:keyPath options:options context:NULL];
    }
    return self;
}

- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object expectedValue:(id)value {
    NSKeyValueObservingOptions options = NSKeyValueObservingOptionNew | NSKeyValueObservingOptionOld;
    return [self initWithKeyPath:keyPath object:object expectedValue:value options:options | (value ? NSKeyValueObservingOptionInitial : 0)];
}

- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object {
    return [self initWithKeyPath:keyPath object:object expectedValue:nil];
}

- (void)observeValueForKeyPath:(NSString *)keyPath ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
    if (self.xct_order) return;
    XCKeyValueObservingExpectationHandler handler = self.handler;
    if (handler ? handler(object, change) : !_expectedValue || [_expectedValue isEqual:[object valueForKeyPath:keyPath] ?: [NSNull null]])
        [self fulfill];
}

- (void)xct_finish {
    [super xct_finish];
    if (atomic_exchange(&_xct_isObserving, NO)) [_observedObject removeObserver:self forKeyPath:_keyPath];
}

- (void)dealloc {
    [self xct_finish];
}

@end
