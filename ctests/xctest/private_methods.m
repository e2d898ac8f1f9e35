// The private methods of Xcode's XCTest on which test frameworks build.
//@ abis: mac
//@ needs: arc blocks foundation
//@ link-flags: -lrobjc-xctest
//> > unheard: 1 exception
//> > heard -[Hidden testThrown] boom
//> status 0
#include "Child.h"
#import <objc/runtime.h>

@interface NSObject (Private)
+ (NSArray *)allSubclasses;
- (void)_suspendObservationForBlock:(void (^)(void))block;
- (void)_recordUnexpectedFailureWithDescription:(NSString *)description exception:(NSException *)exception;
@end

@interface Hidden : XCTestCase
@end

@implementation Hidden
- (void)testThrown {
    [self _recordUnexpectedFailureWithDescription:@"boom" exception:[NSException exceptionWithName:@"Boom" reason:nil userInfo:nil]];
}
@end

@interface Outer : XCTestCase <XCTestObservation>
@end

@implementation Outer
+ (void)load {
    Method method = class_getClassMethod(XCTestCase.class, @selector(allSubclasses));
    NSArray *(*original)(id, SEL) = (NSArray * (*)(id, SEL)) method_getImplementation(method);
    method_setImplementation(method, imp_implementationWithBlock(^(id receiver) {
        NSMutableArray *classes = [original(receiver, @selector(allSubclasses)) mutableCopy];
        [classes removeObject:Hidden.class];
        return classes;
    }));
}

- (void)testCase:(XCTestCase *)test didFailWithDescription:(NSString *)text inFile:(NSString *)file atLine:(NSUInteger)line {
    printf("> heard %s %s\n", test.name.UTF8String, text.UTF8String);
}

- (void)testSuspension {
    XCTestObservationCenter *center = XCTestObservationCenter.sharedTestObservationCenter;
    [center addTestObserver:self];
    XCTestSuite *suite = Hidden.defaultTestSuite;
    [center _suspendObservationForBlock:^{ [suite runTest]; }];
    printf("> unheard: %d exception\n", (int)suite.testRun.unexpectedExceptionCount);
    [Hidden.defaultTestSuite runTest];
}
@end

static void runChildren(void) {
    run("^>", "");
}
