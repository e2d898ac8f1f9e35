// An expectation that a notification fulfills.

#import "Internal.h"

@implementation XCTNSNotificationExpectation

- (instancetype)initWithName:(NSString *)name object:(id)object notificationCenter:(NSNotificationCenter *)center {
    if ((self = [super initWithDescription:[NSString stringWithFormat:@"Expect notification '%@' from %@", name, object ?: @"any object"]])) {
        _notificationName = [name copy];
        _observedObject = object;
        _notificationCenter = center;
        [center addObserver:self selector:@selector(xct_notice:) name:name object:object];
    }
    return self;
}

- (instancetype)initWithName:(NSString *)name object:(id)object {
    return [self initWithName:name object:object notificationCenter:[NSNotificationCenter defaultCenter]];
}

- (instancetype)initWithName:(NSString *)name {
    return [self initWithName:name object:nil];
}

- (void)xct_notice:(NSNotification *)notification {
    if (self.xct_order && !self.assertForOverFulfill) return;
    XCNotificationExpectationHandler handler = self.handler;
    if (!handler || handler(notification)) [self fulfill];
}

- (void)xct_finish {
    [super xct_finish];
    [_notificationCenter removeObserver:self];
}

- (void)dealloc {
    [self xct_finish];
}

@end
