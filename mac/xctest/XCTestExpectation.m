// An expectation's count of fulfillments.

#import "Internal.h"
#import <stdatomic.h>

@implementation XCTestExpectation {
    // Guarded by the expectation.
    NSUInteger _xct_fulfillments;
    void (^_xct_wake)(void);
}

- (instancetype)initWithDescription:(NSString *)expectationDescription {
    if ((self = [super init])) {
        _expectationDescription = [expectationDescription copy];
        _expectedFulfillmentCount = 1;
    }
    return self;
}

- (instancetype)init {
    return [self initWithDescription:@"no description provided"];
}

- (NSString *)description {
    return self.expectationDescription;
}

- (void)setExpectedFulfillmentCount:(NSUInteger)count {
    if (count == 0) return XCTReportMisuse(@"fulfillment count must be greater than 0.");
    @synchronized(self) {
        _expectedFulfillmentCount = count;
    }
}

- (void)fulfill {
    static _Atomic uint64_t lastOrder;
    @synchronized(self) {
        if (!_xct_order) {
            if (++_xct_fulfillments < _expectedFulfillmentCount) return;
            _xct_order = ++lastOrder;
            if (_xct_wake) _xct_wake();
            return;
        }
    }
    if (self.assertForOverFulfill) XCTReportMisuse(@"multiple calls made to -[XCTestExpectation fulfill] for %@.", self);
}

- (void)xct_beginWait:(void (^)(void))wake {
    @synchronized(self) {
        _xct_wasWaitedFor = YES;
        _xct_wake = wake;
    }
}

- (BOOL)xct_poll {
    return NO;
}

- (void)xct_finish {
    @synchronized(self) {
        _xct_wake = nil;
    }
}

@end
