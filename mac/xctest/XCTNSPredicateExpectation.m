// An expectation that a predicate fulfills.

#import "Internal.h"

@implementation XCTNSPredicateExpectation

- (instancetype)initWithPredicate:(NSPredicate *)predicate object:(id)object {
    if ((self = [super initWithDescription:[NSString stringWithFormat:@"Expect predicate `%@` for object %@", predicate, object]])) {
        _predicate = predicate;
        _object = object;
    }
    return self;
}

- (BOOL)xct_poll {
    XCPredicateExpectationHandler handler = self.handler;
    if (!self.xct_order && [_predicate evaluateWithObject:_object] && (!handler || handler())) [self fulfill];
    return !self.xct_order;
}

@end
