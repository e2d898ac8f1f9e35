// The list of observers.

#import "Internal.h"

@interface XCTestObservationCenter ()
/// Replaced and never changed, so that an observer may add or remove one.
@property(copy) NSArray<id<XCTestObservation>> *xct_observers;
@property NSUInteger xct_suspensions;
@end

@implementation XCTestObservationCenter

+ (XCTestObservationCenter *)sharedTestObservationCenter {
    static XCTestObservationCenter *shared;
    @synchronized([XCTestObservationCenter class]) {
        return shared ?: (shared = [XCTestObservationCenter new]);
    }
}

- (void)addTestObserver:(id<XCTestObservation>)observer {
    @synchronized(self) {
        NSArray *observers = self.xct_observers ?: @[];
        if ([observers indexOfObjectIdenticalTo:observer] == NSNotFound) self.xct_observers = [observers arrayByAddingObject:observer];
    }
}

- (void)removeTestObserver:(id<XCTestObservation>)observer {
    @synchronized(self) {
        NSMutableArray *rest = [self.xct_observers mutableCopy];
        [rest removeObjectIdenticalTo:observer];
        self.xct_observers = rest;
    }
}

// Private in Xcode. A test framework's own tests run failing suites in it.
- (void)_suspendObservationForBlock:(XCT_NOESCAPE void (^)(void))block {
    @synchronized(self) { self.xct_suspensions++; }
    @try {
        block();
    } @finally {
        @synchronized(self) { self.xct_suspensions--; }
    }
}

@end

void XCTTellObservers(SEL method, BOOL isEnd, XCT_NOESCAPE void (^tell)(id<XCTestObservation>)) {
    XCTestObservationCenter *center = XCTestObservationCenter.sharedTestObservationCenter;
    // Failures come from any thread, and an observer hears one thing at a time.
    @synchronized(center) {
        NSArray *observers = center.xct_suspensions ? nil : center.xct_observers;
        for (id<XCTestObservation> observer in isEnd ? [observers reverseObjectEnumerator] : [observers objectEnumerator])
            if ([observer respondsToSelector:method]) tell(observer);
    }
}
